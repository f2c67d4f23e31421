"""Uploads: runs of CVs that were added together, and what became of each."""
