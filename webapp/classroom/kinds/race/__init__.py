"""A race: everyone plays the same no-guess board, mirrored from pupil to pupil."""
