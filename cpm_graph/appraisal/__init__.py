"""The appraisal methods: how a line becomes ratings, and ratings become steps."""
