"""People, and telling whether two applications are from one of them."""
