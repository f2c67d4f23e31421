"""Serving the registry of tools by the Model Context Protocol."""
