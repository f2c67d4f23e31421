"""Understanding everyday requests with no model."""
