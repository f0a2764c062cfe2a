"""The SQL for rounds, results and teams."""
