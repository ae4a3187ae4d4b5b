"""The persona's reply: who writes it, and what is kept of it."""
