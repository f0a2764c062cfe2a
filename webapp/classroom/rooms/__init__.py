"""A room, its seats, their names and codes, and who may come in."""
