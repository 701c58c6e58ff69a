"""The routes under /api/care, which only the carer's page uses."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from pydantic import BaseModel
from sanic import HTTPResponse, Request, Sanic, json
from sanic.exceptions import BadRequest, PayloadTooLarge

from assistant import jobs
from assistant.errors import BusyError, HearoutError
from assistant.household import calendars
from assistant.server import care_reminders
from assistant.server.care import Care, Changes, Json, Pages, Trial
from assistant.server.running import Running

_MOST_AT_ONCE, _LONGEST_NAME = 12, 255
Handler = Callable[[Request], Coroutine[Any, Any, HTTPResponse]]


def add_to(app: Sanic[Any, Any], running: Running) -> None:
    care, room = Care(running), asyncio.Semaphore(_MOST_AT_ONCE)

    async def carry_out(work: Callable[[], Json]) -> HTTPResponse:
        """Not on the conversations' workers, which a voice's download would hold up."""
        if room.locked():
            raise BusyError("conversations")
        async with room:
            try:
                return json(await asyncio.wrap_future(jobs.start(work, in_background=True)))
            except HearoutError as error:
                raise BadRequest(str(error)) from error

    def handler(work: Callable[..., Json], model: type[BaseModel] | None) -> Handler:
        async def handle(request: Request) -> HTTPResponse:
            given = [model.model_validate_json(request.body)] if model else []
            return await carry_out(lambda: work(*given))

        return handle

    async def calendar(request: Request) -> HTTPResponse:
        """It is streamed, because a calendar may be larger than any other message."""
        content, stream = bytearray(), request.stream
        while (piece := await stream.read()) is not None:  # type: ignore[union-attr]
            content += piece
            if len(content) > calendars.MAX_BYTES:
                raise PayloadTooLarge(f"A calendar may have up to {calendars.MAX_BYTES:,} bytes.")
        name = request.args.get("name", "calendar.ics")[:_LONGEST_NAME]
        return await carry_out(lambda: care.import_calendar(name, bytes(content)))

    routes: list[tuple[str, str, Callable[..., Json], type[BaseModel] | None]] = [
        ("GET", "settings", care.settings, None),
        ("POST", "settings", care.change, Changes),
        ("GET", "notebook", care.notebook, None),
        ("POST", "notebook", care.write_notebook, Pages),
        ("GET", "reminders", care.reminders, None),
        ("POST", "reminders", care.add_reminder, care_reminders.New),
        ("POST", "remove", care.remove_reminder, care_reminders.Chosen),
        ("POST", "try", care.try_out, Trial),
        ("POST", "message", care.send_test, None),
        ("GET", "dictionary", care.dictionary, None),
        ("POST", "dictionary", care.fetch_dictionary, None),
    ]
    for method, path, work, model in routes:
        app.add_route(handler(work, model), f"/api/care/{path}", [method], name=work.__name__)
    app.add_route(calendar, "/api/care/calendar", ["POST"], stream=True)
