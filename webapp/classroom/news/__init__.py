"""The small frame that follows the lesson for a page which must not reload under its user."""
