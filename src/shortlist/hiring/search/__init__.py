"""Finding people across all jobs."""
