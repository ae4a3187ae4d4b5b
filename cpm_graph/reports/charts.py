"""Charts as inline SVG, so that a report needs no script and the page draws the same ones."""

from collections.abc import Mapping, Sequence
from math import ceil

from markupsafe import Markup

from cpm_graph.domain.fields import HIGHEST, LOWEST
from cpm_graph.memory.graph import MemoryGraph
from cpm_graph.reports.html import render

Path = Sequence[Mapping[str, float]]
_LEFT, _RIGHT, _TOP, _BOTTOM = 24, 392, 10, 180
_MOST_TICKS = 12
_VISIBLE = 0.05
_USUAL_COLOURS = ("joy", "trust", "fear", "surprise", "sadness", "disgust", "anger", "anticipation")
_MAPPED_MEMORIES, _MAPPED_NORMS, _ROW = 8, 12, 26


def trajectory_chart(path: Path, other: Path = (), unit: str = "Turn") -> Markup:
    """Each emotion that is ever felt. A second path, of another branch, is dashed."""
    last = max(len(path), len(other), 2) - 1

    def x(index: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * index / last, 1)

    def y(level: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (level - LOWEST) / (HIGHEST - LOWEST), 1)

    labels = list(path[0])
    palette = _USUAL_COLOURS if set(labels) <= set(_USUAL_COLOURS) else labels
    series = [
        {
            "label": label,
            "colour": palette.index(label) % len(_USUAL_COLOURS),
            "now": path[-1][label],
            "paths": [[(x(i), y(s[label])) for i, s in enumerate(p)] for p in (path, other) if p],
        }
        for label in labels
        if any(state[label] > LOWEST + _VISIBLE for state in (*path, *other))
    ]
    ticks = [(index, x(index)) for index in range(0, last + 1, ceil(last / _MOST_TICKS))]
    levels = [(level, y(level)) for level in range(1, 6)]
    return render("trajectory.html", series=series, ticks=ticks, levels=levels, unit=unit)


def memory_map(graph: MemoryGraph) -> Markup | None:
    """The most influential memories, with a line to each of the latest norms that they formed."""
    chief = graph.influential(_MAPPED_MEMORIES)
    if not chief:
        return None
    norms = list(graph.norms.items())[-_MAPPED_NORMS:]
    height = _ROW * max(len(chief), len(norms))

    def y(index: int, among: Sequence[object]) -> float:
        return round(height * (index + 0.5) / len(among), 1)

    return render(
        "memory.html",
        height=height,
        memories=[(y(i, chief), influence) for i, influence in enumerate(chief)],
        norms=[(y(i, norms), owner, norm) for i, (owner, norm) in enumerate(norms)],
    )
