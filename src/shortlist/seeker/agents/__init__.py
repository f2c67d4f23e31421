"""Triage, the CV and interview preparation. They read facts and a posting, and write nothing."""
