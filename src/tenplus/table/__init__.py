"""Live campaigns: each in memory, taking one command at a time and telling its seats what changed."""
