"""Making puzzles and marking answers. Like the solver, this knows no screen or language."""
