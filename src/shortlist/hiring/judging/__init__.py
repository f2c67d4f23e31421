"""A language model as a job's second judge, and how often reviewers overturn each judge."""
