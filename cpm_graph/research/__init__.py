"""Bring your own transcripts, run experiments, and get tables and comparisons."""

from cpm_graph.research.annotation import annotate
from cpm_graph.research.comparison import Comparison, compare
from cpm_graph.research.experiment import Experiment, load_experiment
from cpm_graph.research.records import Results, results_of
from cpm_graph.research.runner import estimate_experiment, run_experiment
from cpm_graph.research.table import Table
from cpm_graph.research.tidy import tables

__all__ = [
    "Comparison",
    "Experiment",
    "Results",
    "Table",
    "annotate",
    "compare",
    "estimate_experiment",
    "load_experiment",
    "results_of",
    "run_experiment",
    "tables",
]
