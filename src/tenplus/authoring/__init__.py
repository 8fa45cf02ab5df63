"""Editing a pack: move forms, changes to its YAML, and trial rolls. It knows no campaign."""
