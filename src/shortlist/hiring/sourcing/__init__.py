"""Prospects: people who were found for a job, and have not applied."""
