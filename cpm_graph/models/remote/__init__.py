"""Models behind an address, and LangChain chat models."""
