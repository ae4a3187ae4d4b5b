"""The research harness. It runs from a checkout, and is not installed."""
