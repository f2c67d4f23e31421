"""Candidates from spreadsheets, JSON Resume and LinkedIn's own exports."""
