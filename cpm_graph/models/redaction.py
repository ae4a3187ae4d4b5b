"""Keep a key out of whatever a server sends back."""

from cpm_graph.models.transport import Listener

_SHORTEST_KEY = 8  # a placeholder such as "none" is also a word that people say


def worth_hiding(*keys: str | None) -> tuple[str, ...]:
    return tuple(key for key in keys if key and len(key) >= _SHORTEST_KEY)


def redact(text: str, secrets: tuple[str, ...]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[key]")
    return text


class Redacting:
    """A key can span a stream's pieces, so text that may be the start of one is held back."""

    def __init__(self, listener: Listener, secrets: tuple[str, ...]) -> None:
        self._listener, self._secrets = listener, secrets
        self._held = ""

    def begin(self) -> None:
        self._held = ""
        self._listener.begin()

    def hear(self, text: str) -> bool:
        text = redact(self._held + text, self._secrets)
        sure = next(
            start
            for start in range(len(text) + 1)
            if start == len(text) or any(key.startswith(text[start:]) for key in self._secrets)
        )
        self._held = text[sure:]
        return not sure or self._listener.hear(text[:sure])

    def finish(self) -> None:
        if self._held:
            self._listener.hear(self._held)
