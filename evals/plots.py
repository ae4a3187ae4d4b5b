"""The studies' two kinds of plot."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from evals.stats import Estimate

_ACROSS = 4


def lines_by_panel(
    panels: Mapping[str, Mapping[str, Sequence[float]]], x: str, y: str, path: Path
) -> None:
    across = min(_ACROSS, len(panels))
    down = ceil(len(panels) / across)
    figure = Figure((max(7, 2.8 * across), 2.2 * down + 0.9), layout="constrained")
    grid = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for axes, (title, lines) in zip(grid, panels.items(), strict=False):
        # Every other line is dashed, so that one which it covers still shows.
        for (name, values), style in zip(lines.items(), cycle((".-", ".--"))):
            axes.plot(range(1, len(values) + 1), values, style, label=name)
        axes.set_title(title, fontsize=10, parse_math=False)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.25)
    for unused in grid[len(panels) :]:
        unused.set_visible(False)
    figure.supxlabel(x)
    figure.supylabel(y)
    figure.legend(*grid[0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    figure.savefig(path, dpi=90)


def intervals(estimates: Mapping[str, Estimate], x: str, path: Path) -> None:
    figure = Figure((7, 0.3 * len(estimates) + 1), layout="constrained")
    axes = figure.subplots()
    for row, (value, low, high) in enumerate(estimates.values()):
        axes.plot([low, high], [row, row], color="C0")
        axes.plot(value, row, "o", color="C0")
    axes.set_yticks(range(len(estimates)), list(estimates))
    axes.invert_yaxis()
    axes.set_xlabel(x)
    axes.grid(axis="x", alpha=0.25)
    figure.savefig(path, dpi=90)
