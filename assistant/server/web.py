"""The HTTP routes: the pages, `POST /api/chat`, the health check, and the socket for sound."""

import asyncio
import logging
import socket
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sanic import HTTPResponse, Request, Sanic, SanicException, Websocket, json, raw
from sanic.response import BaseHTTPResponse

from assistant import jobs
from assistant.conversation.conversations import Message, Named, problem
from assistant.dialogue.phrases import phrase
from assistant.dialogue.state import State
from assistant.errors import BusyError, HearoutError
from assistant.server import access, care_routes, screen, talking
from assistant.server.hosting import Host
from assistant.server.phrases import PHRASES
from assistant.server.streams import MAX_CHUNK_BYTES
from assistant.server.today import today

MAX_MESSAGE_BYTES = 100_000
_PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class _Answering(Message):
    resume: State | None = None


class _Waiting(Named):
    preset: talking.Preset | None = None


def _is_news(record: logging.LogRecord) -> bool:
    """Sanic reports a failure when it closes a socket that the browser has closed already."""
    return not (record.exc_info and isinstance(record.exc_info[1], OSError))


def _error(status: int, text: str) -> HTTPResponse:
    return json({"error": text}, status, {"Retry-After": "5"} if status in (429, 503) else None)


def _app(host: Host, token: str | None) -> Sanic[Any, Any]:
    # No access log, since addresses may carry the token.
    app: Sanic[Any, Any] = Sanic("hearout", configure_logging=False, env_prefix=None)
    app.config.update(
        ACCESS_LOG=False, MOTD=False, REQUEST_TIMEOUT=20, RESPONSE_TIMEOUT=600,
        REQUEST_MAX_SIZE=MAX_MESSAGE_BYTES, WEBSOCKET_MAX_SIZE=MAX_CHUNK_BYTES,
    )  # fmt: skip
    files = {each.name: each for each in _PAGE.iterdir()} | {"care": _PAGE / "care.html"}
    one_picture = asyncio.Lock()
    logging.getLogger("sanic.websockets").addFilter(_is_news)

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
        return json(PHRASES["page"] | {"preset": host.running.settings.preset})

    async def health(request: Request) -> HTTPResponse:
        counts = {"conversations": len(host.conversations), "streams": host.streams}
        return json({"status": "ok", "version": version("hearout"), **counts})

    async def chat(request: Request) -> HTTPResponse:
        message = Message.model_validate_json(request.body.removeprefix(b"\xef\xbb\xbf"))
        return json({"conversation": message.conversation, **(await host.say(message)).public()})

    async def turn(request: Request) -> HTTPResponse:
        message = _Answering.model_validate_json(request.body)
        response = await host.say(message, message.resume)
        return json(response.public() | screen.shown(response, host.running))

    async def day(request: Request) -> HTTPResponse:
        return json(today(host.running))

    async def picture(request: Request) -> HTTPResponse:
        if not screen.ITEM.fullmatch(item := request.args.get("item", "")):
            return _error(400, "item: should be an item's id, such as Q42")
        async with one_picture:
            fetching = jobs.start(lambda: host.running.pictures.of(item), in_background=True)
            return json(await asyncio.wrap_future(fetching) or {})

    async def due(request: Request) -> HTTPResponse:
        asked = _Waiting.model_validate_json(request.body or b"{}")
        return json(await host.due(asked.conversation, asked.preset))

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
    app.add_route(turn, "/api/screen/turn", methods=["POST"])
    app.add_route(day, "/api/screen/today")
    app.add_route(picture, "/api/screen/picture")
    app.add_websocket_route(talk, "/api/talk")
    care_routes.add_to(app, host.running)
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
