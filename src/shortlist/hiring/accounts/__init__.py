"""The organisation, its users, how they prove who they are, and the teams that they are in."""
