"""A move that is written at a table as its own keys: what a player may say, saving it, and its form."""
