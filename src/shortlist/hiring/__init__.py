"""The hiring team's records, and the actions and agents that change them."""
