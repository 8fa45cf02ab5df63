"""Stored campaigns and the library of games: all that the command line needs, with no sockets."""
