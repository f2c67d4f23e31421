"""PDF: glyphs on a page -> visible words -> lines."""
