"""Keep llama.cpp's reading of our fixed primers on disk, to spare each first turn the work."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx2

from cpm_graph.log import get_logger

log = get_logger(__name__)
_PATIENCE = 900.0


def prime(address: str, key: str, model: Path, folder: Path, primers: Sequence[str]) -> None:
    """Put each primer in a slot of its own. Nobody's conversation is ever saved.

    The folder holds one model's primers. If this fails, the first turn is only slower.
    """
    made_by = (str(model), model.stat().st_size, model.stat().st_mtime, version("xllamacpp"))
    names = [f"{hashlib.sha256(ascii((made_by, p)).encode()).hexdigest()[:24]}.kv" for p in primers]
    headers = {"Authorization": f"Bearer {key}"}
    with httpx2.Client(
        base_url=address, headers=headers, timeout=_PATIENCE, trust_env=False
    ) as http:

        def post(path: str, **body: Any) -> httpx2.Response:
            return http.post(path, json=body)

        try:
            for outdated in {file.name for file in folder.iterdir()} - set(names):
                (folder / outdated).unlink(missing_ok=True)
            for slot, (name, text) in enumerate(zip(names, primers, strict=True)):
                if not post(f"/slots/{slot}?action=restore", filename=name).is_success:
                    post("/completion", prompt=text, n_predict=1, id_slot=slot).raise_for_status()
                    partial = uuid4().hex
                    post(f"/slots/{slot}?action=save", filename=partial).raise_for_status()
                    (folder / partial).replace(folder / name)
        except (httpx2.HTTPError, OSError) as error:
            log.info("primers not kept", why=str(error))
