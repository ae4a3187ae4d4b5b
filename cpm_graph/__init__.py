"""Role-play characters with feelings of their own, by Scherer's Component Process Model."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cpm_graph.errors import (
    BudgetError,
    ConflictError,
    ContextOverflowError,
    CpmError,
    InputError,
    ModelAnswerError,
    ModelError,
    ModelSetupError,
    ModelUnavailableError,
    NotFoundError,
    SessionEndedError,
    StoreError,
)

if TYPE_CHECKING:
    from cpm_graph.domain.events import NodeFinished, ReplyRestarted, ReplyText, TurnFinished
    from cpm_graph.domain.persona import Persona
    from cpm_graph.domain.scenario import Scenario
    from cpm_graph.domain.turn import Turn, TurnContext
    from cpm_graph.engine.asynchronous import AsyncEngine, AsyncSession
    from cpm_graph.engine.engine import Engine
    from cpm_graph.engine.runner import build_graph
    from cpm_graph.engine.session import Session
    from cpm_graph.files.library import load_persona, load_scenario
    from cpm_graph.reports.debrief import Debrief, debrief

__version__ = "0.1.0"

# LangGraph takes two seconds to import, which `cpm-graph --help` should not pay.
_LAZY = {
    "domain.events": ("NodeFinished", "ReplyRestarted", "ReplyText", "TurnFinished"),
    "domain.persona": ("Persona",),
    "domain.scenario": ("Scenario",),
    "domain.turn": ("Turn", "TurnContext"),
    "engine.asynchronous": ("AsyncEngine", "AsyncSession"),
    "engine.engine": ("Engine",),
    "engine.runner": ("build_graph",),
    "engine.session": ("Session",),
    "files.library": ("load_persona", "load_scenario"),
    "reports.debrief": ("Debrief", "debrief"),
}
__all__ = [
    "AsyncEngine",
    "AsyncSession",
    "BudgetError",
    "ConflictError",
    "ContextOverflowError",
    "CpmError",
    "Debrief",
    "Engine",
    "InputError",
    "ModelAnswerError",
    "ModelError",
    "ModelSetupError",
    "ModelUnavailableError",
    "NodeFinished",
    "NotFoundError",
    "Persona",
    "ReplyRestarted",
    "ReplyText",
    "Scenario",
    "Session",
    "SessionEndedError",
    "StoreError",
    "Turn",
    "TurnContext",
    "TurnFinished",
    "build_graph",
    "debrief",
    "load_persona",
    "load_scenario",
]


def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
