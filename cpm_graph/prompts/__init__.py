"""The Jinja templates that the reasoned method and the chat speaker fill in."""
