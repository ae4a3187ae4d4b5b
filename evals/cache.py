"""Keep a model's answers on disk, so that a long evaluation can stop and carry on."""

import hashlib
import sqlite3
import threading
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from cpm_graph.models.gateway import Gateway
from cpm_graph.models.requests import Answer, EntailmentRequest, RatingRequest, Request
from cpm_graph.models.transport import Listener, Transport

DEFAULT_PATH = Path(__file__).parent / ".cache" / "answers.db"
_ANSWER = TypeAdapter(Answer)


class Cached(Transport):
    """A request is known by its model, prompt and settings, whichever node asks it.

    Many engines share it, so closing one of them leaves the model open. With no `path`, it keeps
    nothing.
    """

    also_answers = (EntailmentRequest, RatingRequest)

    def __init__(self, gateway: Gateway, path: Path | None = DEFAULT_PATH) -> None:
        self._gateway, self._inner = gateway, gateway.default
        self.name, self.continues_text = self._inner.name, self._inner.continues_text
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        self._keeps = path is not None
        self._db = sqlite3.connect(path or ":memory:", 60, 0, None, check_same_thread=False)
        self._db.execute("PRAGMA synchronous = OFF")
        self._db.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer BLOB)")
        self._lock = threading.Lock()

    def settings(self, request: Request) -> dict[str, Any]:
        return self._gateway.answerer_of(request).settings(request)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        model = self._gateway.answerer_of(request)
        if not self._keeps:
            return await model.send(request, listener)
        asked = model.name.encode() + to_json(request, exclude={"node"})
        key = hashlib.sha256(asked).hexdigest()
        with self._lock:
            row = self._db.execute("SELECT answer FROM answers WHERE key = ?", (key,)).fetchone()
        if row:
            answer = _ANSWER.validate_json(row[0])
            if listener:
                listener.hear(answer.text)
            return answer
        answer = await model.send(request, listener)
        with self._lock:
            self._db.execute("REPLACE INTO answers VALUES (?, ?)", (key, _ANSWER.dump_json(answer)))
        return answer
