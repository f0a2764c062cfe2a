"""The course: the guided first game, the path of skills with their puzzles, and worksheets."""
