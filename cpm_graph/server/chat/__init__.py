"""From the messages of a chat client to a session."""
