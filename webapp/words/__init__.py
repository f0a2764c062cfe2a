"""What the game says, in the player's language. Pages and the prompt share it."""
