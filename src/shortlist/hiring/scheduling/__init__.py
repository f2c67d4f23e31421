"""Interviews: finding a time, booking it, and the scorecards."""
