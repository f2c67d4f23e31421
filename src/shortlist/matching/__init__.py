"""Rubric and profile in; verdicts and a score out."""
