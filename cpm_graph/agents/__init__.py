"""The two ways to ask a model for each stage of a turn."""
