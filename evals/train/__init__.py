"""Training of the `learned` appraiser. PyTorch is used here and nowhere else."""
