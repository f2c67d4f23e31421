"""Rounds 2 and 3: a closer look at the best few of a job. It never moves a score."""
