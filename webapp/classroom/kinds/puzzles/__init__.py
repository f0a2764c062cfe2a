"""A puzzle round: the course's puzzles, at each pupil's own level, or a teacher's own set."""
