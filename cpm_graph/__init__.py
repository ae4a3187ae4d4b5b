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
    from cpm_graph.domain.checks import Appraiser, Check
    from cpm_graph.domain.events import (
        FeelingsChanged,
        NodeFinished,
        ReplyRestarted,
        ReplyText,
        TurnFinished,
    )
    from cpm_graph.domain.persona import Persona
    from cpm_graph.domain.scenario import Scenario
    from cpm_graph.domain.turn import Turn, TurnContext
    from cpm_graph.engine.async_engine import AsyncEngine
    from cpm_graph.engine.async_session import AsyncSession
    from cpm_graph.engine.chat_graph import build_chat_graph
    from cpm_graph.engine.engine import Engine
    from cpm_graph.engine.runner import build_graph
    from cpm_graph.engine.session import Session
    from cpm_graph.files.library import load_persona, load_scenario
    from cpm_graph.reports.debrief import Debrief, debrief

__version__ = "0.1.0"

# LangGraph takes two seconds to import, which `cpm-graph --help` should not pay.
_LAZY = {
    "domain.events": (
        "FeelingsChanged",
        "NodeFinished",
        "ReplyRestarted",
        "ReplyText",
        "TurnFinished",
    ),
    "domain.persona": ("Persona",),
    "domain.scenario": ("Scenario",),
    "domain.turn": ("Turn", "TurnContext"),
    "domain.checks": ("Appraiser", "Check"),
    "engine.async_engine": ("AsyncEngine",),
    "engine.async_session": ("AsyncSession",),
    "engine.chat_graph": ("build_chat_graph",),
    "engine.engine": ("Engine",),
    "engine.runner": ("build_graph",),
    "engine.session": ("Session",),
    "files.library": ("load_persona", "load_scenario"),
    "reports.debrief": ("Debrief", "debrief"),
}
__all__ = [
    "Appraiser",
    "AsyncEngine",
    "AsyncSession",
    "BudgetError",
    "Check",
    "ConflictError",
    "ContextOverflowError",
    "CpmError",
    "Debrief",
    "Engine",
    "FeelingsChanged",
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
    "build_chat_graph",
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
