"""One module for each SDK, with `build` and `headers`. Each takes seconds to import."""
