"""The knowledge base: postings, interview guides, policies and approved answers."""
