"""Whether a CV claims a skill that it names, by rules: the index hears every skill of every CV."""
