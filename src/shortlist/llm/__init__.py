"""The one place through which Shortlist talks to language models."""
