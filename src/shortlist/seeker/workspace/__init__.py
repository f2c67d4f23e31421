"""The seeker's plain files: the facts, a folder for each position, and market research."""
