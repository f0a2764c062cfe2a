"""What follows from the visible numbers: odds, hints, verdicts, and no-guess boards."""
