"""SMTP, IMAP and the format of a message."""
