"""The public API: wires the parts together, and commits turns."""
