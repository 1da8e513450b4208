"""Questions, the course, progress, search and review, for any game."""
