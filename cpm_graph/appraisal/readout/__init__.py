"""The method for small models: each check is a sentence stem, rated by its likely next words."""
