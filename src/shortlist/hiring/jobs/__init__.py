"""Jobs, and the versions of their rubrics."""
