"""What the whole class sees. Its address gives no control over the class."""
