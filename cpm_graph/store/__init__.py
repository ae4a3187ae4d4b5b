"""The turn log, on SQLite or PostgreSQL, and the export file."""
