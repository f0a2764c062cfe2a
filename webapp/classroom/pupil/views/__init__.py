"""A pupil's pages."""
