"""The rules of Minesweeper. They know no screen, language or clock."""
