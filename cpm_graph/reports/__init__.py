"""The debrief of a session, as data and as one HTML file."""
