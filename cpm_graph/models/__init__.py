"""The one gateway for model calls, the transports behind it, and the embedded server."""
