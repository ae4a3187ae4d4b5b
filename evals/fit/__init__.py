"""Refit every constant of the readout method, on our own model-labelled tuning cases."""
