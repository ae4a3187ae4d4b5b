"""The trace viewer: served on this machine, or saved as one offline page."""
