"""The analyser, and the builder that makes a position for it."""
