"""How much a playtest report reads and tells."""

#: Each revision costs a reading of the whole game, so the page goes back further only if it is asked to.
REVISIONS_READ = 40
#: Of a change of rules, in words. All that changed is named.
PARTS_TOLD = 30
LINES_TOLD = 20
