"""The fitted judge: how likely a line is to show a requirement."""
