"""Matches between friends. Each is a room with no teacher, and each game is one of its rounds."""
