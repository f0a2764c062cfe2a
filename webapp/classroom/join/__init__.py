"""A pupil's way in, by a class's code or by their private code."""
