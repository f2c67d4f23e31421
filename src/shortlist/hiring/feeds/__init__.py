"""What brings people to a job by itself: a folder, a Drive folder, or the sourcing agent."""
