"""Postings and CVs with known answers, and the scorer that holds Shortlist to them."""
