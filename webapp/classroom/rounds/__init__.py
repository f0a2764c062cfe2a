"""What all rounds share: starting and ending, results, points, teams and homework."""
