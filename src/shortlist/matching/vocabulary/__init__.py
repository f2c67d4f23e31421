"""The alias and implies files, one for each field of work, and the code that reads them."""
