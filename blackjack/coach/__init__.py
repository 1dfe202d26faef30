"""The coach on the web: stored charts, hints, grades, practice and the odds page."""
