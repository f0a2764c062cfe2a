"""What a browser keeps of solo play, in its session and its other cookies."""
