"""One module for each question. Each has `study(lab)`, which returns its findings."""
