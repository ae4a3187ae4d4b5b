"""A comparison's two pictures."""

from math import ceil
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cpm_graph.domain.fields import HIGHEST, LOWEST
from cpm_graph.files.text import replacing
from cpm_graph.research.experiment import COSTS
from cpm_graph.research.table import Table

_ACROSS = 4
_STYLES = ("-", "--", ":", "-.")  # so that a line which another covers still shows
_AS_TEXT = rc_context({"text.parse_math": False})


def _distinct(table: Table, column: str) -> list[str]:
    return list(dict.fromkeys(row[column] for row in table.rows))


def _has_intervals(table: Table) -> bool:
    return any(row["low"] is not None for row in table.rows)


def _save(figure: Figure, path: Path) -> None:
    with replacing(path) as file:
        figure.savefig(file, format="png", dpi=110)


@_AS_TEXT
def trajectories(table: Table, unit: str, path: Path) -> None:
    labels, conditions = _distinct(table, "emotion"), _distinct(table, "condition")
    across = min(_ACROSS, len(labels))
    down = ceil(len(labels) / across)
    figure = Figure((max(7, 2.8 * across), 2.2 * down + 1), layout="constrained")
    grid = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    lines = {}
    for axes, label in zip(grid, labels, strict=False):
        for n, condition in enumerate(conditions):
            rows = [r for r in table.rows if (r["emotion"], r["condition"]) == (label, condition)]
            [lines[condition]] = axes.plot(
                *([row[name] for row in rows] for name in ("turn", "mean")),
                _STYLES[n % len(_STYLES)],
                color=f"C{n}",
            )
            banded = [row for row in rows if row["low"] is not None]
            band = ([row[name] for row in banded] for name in ("turn", "low", "high"))
            axes.fill_between(*band, color=f"C{n}", alpha=0.15, linewidth=0)
        axes.set(title=label, ylim=(LOWEST - 0.1, HIGHEST + 0.1))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.25)
    for unused in grid[len(labels) :]:
        unused.set_visible(False)
    bands = f" Bands are 95% intervals of the mean over {unit}s." * _has_intervals(table)
    figure.supxlabel(f"Turn, up to the median length of a session.{bands}", fontsize=10)
    figure.supylabel("Intensity", fontsize=10)
    figure.legend(lines.values(), lines, loc="outside upper center", ncols=_ACROSS)
    _save(figure, path)


@_AS_TEXT
def differences(table: Table, baseline: str, path: Path) -> None:
    measures = [name for name in _distinct(table, "measure") if name not in COSTS]
    conditions = _distinct(table, "condition")
    figure = Figure((8, 0.16 * len(measures) * (len(conditions) + 1) + 1.4), layout="constrained")
    axes, marks = figure.subplots(), {}
    for row in (row for row in table.rows if row["measure"] in measures):
        n = conditions.index(row["condition"])
        y = measures.index(row["measure"]) + (n + 1) / (len(conditions) + 1) - 0.5
        if row["low"] is not None:
            axes.plot([row["low"], row["high"]], [y, y], color=f"C{n + 1}")
        inside = f"C{n + 1}" if row["differs"] else "white"
        [marks[row["condition"]]] = axes.plot(row["difference"], y, "o", c=f"C{n + 1}", mfc=inside)
    axes.axvline(0, color="grey", linewidth=1, zorder=0)
    axes.set_yticks(range(len(measures)), measures)
    axes.invert_yaxis()
    tested = ", with its 95% interval.\nA filled dot holds after allowing for the number of tests."
    untested = ".\nNothing is tested: add scenarios or repeats."
    axes.set_xlabel(f"Difference from {baseline}{tested if _has_intervals(table) else untested}")
    axes.grid(axis="x", alpha=0.25)
    figure.legend(marks.values(), marks, loc="outside upper center", ncols=_ACROSS)
    _save(figure, path)
