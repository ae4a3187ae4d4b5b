"""Types and pure functions. Nothing here does input or output."""
