"""What is checked before any route: the Host and the Origin."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cpm_graph.server.refusals import Refusal

MAX_BODY_BYTES = 1_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    """Without a token, a Host that is not loopback can only be a web page that rebound its name."""

    def __init__(self, app: ASGIApp, has_token: bool) -> None:
        self._app, self._has_token = app, has_token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        too_large = False

        async def send_guarded(message: Message) -> None:
            nonlocal too_large  # Starlette refuses it in plain text, and our errors are JSON
            if not (too_large := too_large or message.get("status") == 413):
                await send_with_headers(message)

        try:
            self._check(Headers(scope=scope))
            await self._app(scope, receive, send_guarded)
            if too_large:
                said = f"A request may hold {MAX_BODY_BYTES:,} bytes at most."
                raise Refusal(413, "too_large", said)
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_with_headers)

    def _check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        try:
            name, origin = urlsplit(f"//{host}").hostname, urlsplit(headers.get("origin", ""))
        except ValueError:
            raise Refusal(400, "bad_header", "The Host or Origin header is malformed.") from None
        if not self._has_token and not is_loopback(name):
            raise Refusal(
                403, "bad_host", "Without --token, this server answers only as localhost."
            )
        if "origin" in headers and origin.netloc.lower() != host:
            raise Refusal(403, "bad_origin", "Pages from other sites may not use this server.")
