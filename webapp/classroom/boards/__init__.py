"""What any round on a board needs: its size, its opening, and judging a pupil's presses."""
