"""Formats that hold styled paragraphs and tables, and leave the page layout to the viewer."""
