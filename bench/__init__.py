"""Measures speed and memory on generated CVs: python -m bench."""
