"""The teacher's pages: her classes, the lesson, homework, pupils, marks, settings and downloads."""
