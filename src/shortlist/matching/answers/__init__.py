"""Screening questions, and what an answer to one shows."""
