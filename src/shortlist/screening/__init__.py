"""Runs the engine over many files: in worker processes, through the cache."""
