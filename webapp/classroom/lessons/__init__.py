"""Lessons that are ready to teach. Each is a file in unit/, and is made of ordinary rounds."""
