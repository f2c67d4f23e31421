"""Figures on hiring, all worked out from the events."""
