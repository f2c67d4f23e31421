"""Screening questions, which a candidate answers by typing or by voice."""
