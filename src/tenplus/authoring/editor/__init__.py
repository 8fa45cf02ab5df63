"""What the editor does to a game, a part at a time. A server runs all of it in a child process."""
