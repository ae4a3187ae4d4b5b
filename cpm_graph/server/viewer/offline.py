"""The viewer as one HTML file, which fetches nothing."""

import gzip
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic_core import to_json

from cpm_graph.engine.engine import Engine
from cpm_graph.errors import InputError
from cpm_graph.files.text import replacing
from cpm_graph.server.assets import PAGE, REPORT_STYLE
from cpm_graph.server.viewer import data

MAX_SESSIONS = 2_000
_POLICY = "default-src 'none'; script-src data: 'unsafe-inline'; style-src data:; img-src data:"
_IMPORTED = re.compile(r'(?<=from ")\.\.?/')


def _data_url(text: str, kind: str) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"


def _packed(name: str, value: object) -> str:
    """Base64 holds no markup, and a session is unpacked only when it is opened."""
    packed = b64encode(gzip.compress(to_json(value), mtime=0)).decode()
    return f'<script type="text/plain" id="data-{name}">{packed}</script>\n'


def _parts(engine: Engine, ids: Sequence[str], secrets: bool) -> Iterator[str]:
    scripts = [
        *(PAGE / f"{name}.js" for name in ("dom", "api", "identity")),
        *(PAGE / "viewer").glob("*.js"),
    ]
    modules = {
        path.name: _data_url(_IMPORTED.sub("", path.read_text("utf-8")), "javascript")
        for path in scripts
    }
    styles = (REPORT_STYLE, PAGE / "controls.css", PAGE / "viewer" / "viewer.css")
    style = _data_url("".join(path.read_text("utf-8") for path in styles), "css")
    start, _, end = re.split(
        "<!-- /?assets -->", (PAGE / "viewer" / "index.html").read_text("utf-8")
    )
    yield f'{start}<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    yield f'<link rel="stylesheet" href="{style}">\n'
    yield f'<script type="importmap">{to_json({"imports": modules}).decode()}</script>\n'
    yield '<script type="module">import "main.js";</script>\n'
    yield _packed("index", data.index(engine, ids))
    for session in map(engine.resume, ids):
        turns = [data.turn_json(session, turn) for turn in session.turns]
        yield _packed(f"session-{session.id}", [data.session_json(session, secrets), *turns])
    yield end


def save(engine: Engine, ids: Sequence[str], path: Path, secrets: bool) -> None:
    if len(ids) > MAX_SESSIONS:
        raise InputError(
            f"One page holds at most {MAX_SESSIONS:,} sessions, and these are {len(ids):,}. "
            "Name an experiment or some sessions, or leave out -o."
        )
    with replacing(path) as file:
        file.writelines(part.encode() for part in _parts(engine, ids, secrets))
