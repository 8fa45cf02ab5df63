"""A pack's rules in plain words."""
