"""Recordings, and the words in them. It needs the `voice` extra."""
