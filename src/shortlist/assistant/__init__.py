"""The supervisor: it turns a request into a plan, and carries that out with tools."""
