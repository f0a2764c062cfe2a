"""Sets of a teacher's own questions: their pages, their files and their worksheets."""
