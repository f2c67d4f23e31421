"""Reviewing an application: its CV beside its verdicts, corrections, and comparisons."""
