"""Persona and scenario files, read as people save them."""
