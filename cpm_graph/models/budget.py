"""Count what an engine spends, and stop it at its limit."""

import threading

from cpm_graph.domain.trace import Usage
from cpm_graph.errors import BudgetError


class Budget:
    """Every attempt counts as a call. Tokens are known only afterwards, so they can overshoot."""

    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self.max_calls, self.max_tokens = max_calls, max_tokens
        self._calls = self._tokens = 0
        self._lock = threading.Lock()

    def take_call(self) -> None:
        with self._lock:
            if self.max_calls is not None and self._calls >= self.max_calls:
                raise BudgetError(
                    f"The budget of {self.max_calls} model calls is used up. Raise --max-calls."
                )
            if self.max_tokens is not None and self._tokens >= self.max_tokens:
                raise BudgetError(
                    f"The budget of {self.max_tokens} tokens is used up. Raise --max-tokens."
                )
            self._calls += 1

    def spend(self, usage: Usage) -> None:
        with self._lock:
            self._tokens += usage.input_tokens + usage.output_tokens
