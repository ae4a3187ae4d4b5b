"""Every error that the package raises, split by whose fault it is."""


class CpmError(Exception):
    """The base of all errors of this package."""


class InputError(CpmError, ValueError):
    """An argument, a line or a file is wrong. Nothing was changed."""


class NotFoundError(InputError):
    """No session, scenario or persona has that name."""


class ConflictError(CpmError):
    """Another writer changed the session first. This turn was not stored."""

    @classmethod
    def on(cls, session: str) -> "ConflictError":
        return cls(
            f"Another writer changed session {session} first, so this turn was not stored. "
            "Look at the newer turns, and send it again if it still applies."
        )


class SessionEndedError(InputError):
    """The conversation reached one of its scenario's endings."""


class StoreError(CpmError):
    """The database cannot be read or written."""


class BudgetError(CpmError):
    """The engine has used all the calls or tokens that it was allowed."""


class CancelledError(CpmError):
    """The caller stopped waiting for a turn, so the turn was dropped."""


class DivergenceError(CpmError):
    """A replayed turn asked the model something that the recorded turn did not."""

    def __init__(self, node: str, reason: str) -> None:
        super().__init__(reason)
        self.node = node


class ModelError(CpmError):
    """The model or its server failed."""


class ModelSetupError(ModelError):
    """A wrong key, model name, address or file. Trying again cannot help."""


class ModelUnavailableError(ModelError):
    """The server stayed unreachable, slow, overloaded or broken through every retry."""


class ModelAnswerError(ModelError):
    """The model refused, or its answer stayed unusable through every repair."""


class ContextOverflowError(ModelError):
    """The prompt does not fit the model's context."""
