"""A pupil's pages: joining, the one address that follows the lesson, their seat and report."""
