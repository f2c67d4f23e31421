"""Sentences, words, negation and vectors, for every layer that reads language."""
