"""The HTTP routes: the page, `POST /api/chat`, the health check, and the socket for sound."""

import logging
import socket
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sanic import HTTPResponse, Request, Sanic, SanicException, Websocket, json, raw
from sanic.response import BaseHTTPResponse

from assistant.conversation.conversations import Message, Named, problem
from assistant.dialogue.phrases import PHRASES, phrase
from assistant.errors import BusyError, HearoutError
from assistant.server import access, talking
from assistant.server.hosting import Host
from assistant.server.streams import MAX_CHUNK_BYTES

MAX_MESSAGE_BYTES = 100_000
_PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def _error(status: int, text: str) -> HTTPResponse:
    return json({"error": text}, status, {"Retry-After": "5"} if status in (429, 503) else None)


def _app(host: Host, token: str | None) -> Sanic[Any, Any]:
    # No access log, since addresses may carry the token.
    app: Sanic[Any, Any] = Sanic("hearout", configure_logging=False, env_prefix=None)
    app.config.update(
        ACCESS_LOG=False, MOTD=False, REQUEST_TIMEOUT=20, RESPONSE_TIMEOUT=600,
        REQUEST_MAX_SIZE=MAX_MESSAGE_BYTES, WEBSOCKET_MAX_SIZE=MAX_CHUNK_BYTES,
    )  # fmt: skip
    files = {each.name: each for each in _PAGE.iterdir()}

    def guard(request: Request) -> HTTPResponse | None:
        headers = request.headers
        if access.is_foreign(headers.get("host", ""), headers.get("origin"), bool(token)):
            return _error(403, "This request came by way of another site, or another name.")
        is_guarded = request.path.startswith("/api/") and request.path != "/api/health"
        # A browser cannot put a header on a WebSocket.
        if (
            token
            and is_guarded
            and not access.is_right(request.token or request.args.get("token"), token)
        ):
            return _error(401, "This needs the token, as the header: Authorization: Bearer TOKEN")
        return None

    def finish(request: Request, response: BaseHTTPResponse) -> None:
        response.headers.update(_HEADERS)

    def failed(request: Request, error: Exception) -> HTTPResponse:
        if isinstance(error, BusyError):
            return _error(429 if error.limit == "rate" else 503, phrase("busy", error.limit))
        if isinstance(error, ValidationError):
            return _error(400, problem(error))
        if isinstance(error, SanicException | HearoutError):
            return _error(getattr(error, "status_code", 503), str(error))
        logging.getLogger("hearout").error("A request failed.", exc_info=error)
        return _error(500, "Hearout failed. Its terminal says why.")

    async def page(request: Request, name: str = "index.html") -> HTTPResponse:
        if name not in files:
            return _error(404, "There is no such page.")
        return raw(
            files[name].read_bytes(), content_type=f"{_TYPES[files[name].suffix]}; charset=utf-8"
        )

    async def wording(request: Request) -> HTTPResponse:
        return json(PHRASES["page"] | {"preset": host.settings.preset})

    async def health(request: Request) -> HTTPResponse:
        counts = {"conversations": len(host.conversations), "streams": host.streams}
        return json({"status": "ok", "version": version("hearout"), **counts})

    async def chat(request: Request) -> HTTPResponse:
        return json(
            await host.say(Message.model_validate_json(request.body.removeprefix(b"\xef\xbb\xbf")))
        )

    async def due(request: Request) -> HTTPResponse:
        return json(await host.due(Named.model_validate_json(request.body or b"{}").conversation))

    async def talk(request: Request, client: Websocket) -> None:
        await talking.converse(host, client, request.args)

    app.register_middleware(guard, "request")
    app.register_middleware(finish, "response")
    app.exception(Exception)(failed)
    app.add_route(page, "/", name="index")
    app.add_route(page, "/<name>")
    app.add_route(wording, "/wording.json")
    app.add_route(health, "/health", name="short_health")
    app.add_route(health, "/api/health")
    app.add_route(chat, "/api/chat", methods=["POST"])
    app.add_route(due, "/api/due", methods=["POST"])
    app.add_websocket_route(talk, "/api/talk")
    return app


async def start(host: Host, address: str, port: int, token: str | None) -> int:
    """Gives the port, which the system chooses if it is 0."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listening = socket.create_server((address, port), family=family, backlog=512)
    server: Any = await _app(host, token).create_server(sock=listening, backlog=512)
    assert server
    await server.startup()
    await server.start_serving()
    return int(listening.getsockname()[1])
