"""What is checked before any route: the Host, the Origin and the size of the body."""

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

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._check(Headers(scope=scope))
            unread = [await _whole_body(receive)]
        except Refusal as refusal:
            return await refusal.response()(scope, receive, send_guarded)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_guarded)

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


async def _whole_body(receive: Receive) -> Message:
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            raise Refusal(413, "too_large", f"A request may hold {MAX_BODY_BYTES:,} bytes at most.")
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return message
