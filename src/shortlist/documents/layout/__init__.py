"""Text with positions -> lines in reading order, for PDFs, scans and plain text."""
