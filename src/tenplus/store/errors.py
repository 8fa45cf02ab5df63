"""The ways in which storage fails, in words fit to show."""


class StoreError(Exception):
    """The database cannot be used as it is."""


class Unavailable(StoreError):
    """The database is full or out of reach. A write that ends so may or may not have been kept."""


class InUse(StoreError):
    """Another process is the SQLite file's one writer."""


class Conflict(StoreError):
    """Another writer was first, or the campaign is gone. Nothing was written."""
