"""A town's day as one HTML file."""

from collections.abc import Sequence

from cpm_graph.reports.charts import trajectory_chart
from cpm_graph.reports.html import render
from cpm_graph.world.town.state import TownStep
from cpm_graph.world.town.world import World


def town_report(world: World, steps: Sequence[TownStep]) -> str:
    ticks = list({step.tick: step for step in steps}.values())
    charts = {
        name: trajectory_chart([step.residents[i].emotions for step in ticks], unit="Tick")
        for i, name in enumerate(world.names)
    }
    story = [(step.tick, happening) for step in steps for happening in step.happenings]
    return render("town.html", world=world, ticks=ticks, charts=charts, story=story)
