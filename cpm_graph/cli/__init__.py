"""The `cpm-graph` command."""
