"""A campaign to one file, and back."""
