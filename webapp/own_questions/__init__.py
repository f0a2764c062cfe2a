"""“Ask this”: making a question of a position, and that question's pages."""
