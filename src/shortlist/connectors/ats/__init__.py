"""Applicant tracking systems, behind one interface."""
