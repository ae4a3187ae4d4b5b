"""`doctor`."""

import argparse

from cpm_graph.cli.arguments import open_engine
from cpm_graph.cli.terminal import show, show_json


def doctor(args: argparse.Namespace) -> bool:
    with open_engine(args) as engine:
        found = engine.diagnose()
    passed = all(diagnosis.passed for diagnosis in found)
    if args.json:
        show_json({"model": engine.settings.model, "passed": passed, "checks": found})
        return passed
    for diagnosis in found:
        mark, style = ("ok", "green") if diagnosis.passed else ("FAILED", "red")
        show(f"{mark:<6} {diagnosis.check}: {diagnosis.detail}", style)
        for advice in diagnosis.advice:
            show(f"       {advice}")
    return passed
