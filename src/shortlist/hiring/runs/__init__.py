"""A run is one piece of work that someone asked of the agents. Each has a trace."""
