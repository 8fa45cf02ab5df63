"""Heavy and hostile work at one table, and a watch on what it does to another."""
