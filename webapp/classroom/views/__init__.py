"""The classroom's pages, with a blueprint for each person or screen."""
