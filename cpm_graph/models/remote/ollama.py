"""Ollama cuts a long prompt without a word. Its counts of tokens give that away."""

import httpx2

from cpm_graph.models.remote.address import Endpoint

_MOST_CHARS_IN_A_TOKEN = 6.0
_USUAL_CHARS_IN_A_TOKEN = 4.7  # on the high side, for English
_LEAST_READ = 1_000  # an older Ollama leaves what it has cached out of the count


async def context_of(endpoint: Endpoint, http: httpx2.AsyncClient) -> int:
    """The context that the model is loaded with, or 0 if the server does not say."""
    headers = {"Authorization": f"Bearer {endpoint.api_key}"} if endpoint.api_key else {}
    try:
        loaded = await http.get(f"{endpoint.base_url.removesuffix('/v1')}/api/ps", headers=headers)
        names = (endpoint.model, f"{endpoint.model}:latest")
        return next(int(m["context_length"]) for m in loaded.json()["models"] if m["name"] in names)
    except (httpx2.HTTPError, ValueError, LookupError, TypeError, StopIteration):
        return 0


def was_cut(chars: int, read: int, context: int) -> bool:
    if not read:
        return False
    if context and (read >= context - 1 or chars / _USUAL_CHARS_IN_A_TOKEN > context):
        return True
    if not context and any(0 <= 2**power - read <= 1 for power in range(9, 18)):
        return chars / read > 3
    return read >= _LEAST_READ and chars / read > _MOST_CHARS_IN_A_TOKEN
