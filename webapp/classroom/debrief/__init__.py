"""Going over a round with the class: the teacher asks, pupils vote, and she reveals the answer."""
