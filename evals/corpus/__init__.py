"""The labelled examples that the appraiser is trained on. `GUIDE.md` defines the labels."""
