"""The analyser's pages."""
