"""Speed and memory. Run it on a machine that is doing nothing else."""
