"""A town whose residents plan, move, talk and act."""
