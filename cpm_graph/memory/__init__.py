"""Episodic memory: what is kept of each turn, and what a line brings back."""
