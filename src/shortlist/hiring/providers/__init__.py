"""Which language model is in use, and the replies that it has given."""
