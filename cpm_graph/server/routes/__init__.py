"""One router for each thing that the API offers."""
