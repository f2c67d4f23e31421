"""The outside services that an admin has connected, each with its last run and last error."""
