"""The registry, from which the chat and MCP both take their tools."""
