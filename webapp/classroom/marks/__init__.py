"""Marks and skills over the year: the whole class's table, and each pupil's report."""
