"""The pages of her sets."""
