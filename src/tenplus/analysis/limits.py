"""How much of a change of rules the playtest report tells in words. It names all that changed."""

PARTS_TOLD = 30
LINES_TOLD = 20
