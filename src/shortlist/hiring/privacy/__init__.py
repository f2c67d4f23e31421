"""Consent, retention, a person's copy of their data, and erasure."""
