"""The web app and the REST API. A route reads its input, calls one action, and shows the result."""
