"""The `learned` method: a small trained encoder rates every check. It asks no language model."""
