"""A player's own progress: records, recent games and skills, all from the browser's cookies."""
