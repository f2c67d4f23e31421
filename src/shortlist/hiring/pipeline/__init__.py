"""Applications, their stages, and the agents that bring them to the review gate."""
