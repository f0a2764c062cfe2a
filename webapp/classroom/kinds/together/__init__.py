"""Together: each team clears one board, with three lives between them."""
