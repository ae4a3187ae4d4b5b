"""Keep a model's answers on disk, so that a long evaluation can stop and carry on."""

import hashlib
import sqlite3
import threading
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from cpm_graph.models.entailment import Entailer
from cpm_graph.models.transport import Answer, Inference, Listener, Request, Transport

DEFAULT_PATH = Path(__file__).parent / ".cache" / "answers.db"
_ANSWER, _REQUEST = TypeAdapter(Answer), TypeAdapter(Request)


class Cached(Transport):
    """A request is known by its model, prompt and settings, whichever node asks it."""

    infers = True

    def __init__(self, inner: Transport, path: Path = DEFAULT_PATH) -> None:
        self._inner, self.name = inner, inner.name
        self._entailer = inner if inner.infers else Entailer()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, timeout=60, check_same_thread=False, isolation_level=None)
        self._db.execute("PRAGMA synchronous = OFF")
        self._db.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer BLOB)")
        self._lock = threading.Lock()

    def settings(self, request: Request) -> dict[str, Any]:
        return self._inner.settings(request)

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        model = self._entailer if isinstance(request, Inference) else self._inner
        asked = model.name.encode() + _REQUEST.dump_json(request, exclude={"node"})
        key = hashlib.sha256(asked).hexdigest()
        with self._lock:
            row = self._db.execute("SELECT answer FROM answers WHERE key = ?", (key,)).fetchone()
        if row:
            answer = _ANSWER.validate_json(row[0])
            if listener:
                listener.hear(answer.text)
            return answer
        answer = model.send(request, listener)
        with self._lock:
            self._db.execute("REPLACE INTO answers VALUES (?, ?)", (key, _ANSWER.dump_json(answer)))
        return answer

    def close(self) -> None:
        self._inner.close()
        self._db.close()
