"""Keeping an applicant tracking system in step, and webhooks for every other system."""
