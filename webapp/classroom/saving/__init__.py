"""A class as one file, to keep or to move. docs/formats.md has its layout."""
