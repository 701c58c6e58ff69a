"""`hearout serve`: the page, the HTTP interface and the Wyoming services, in one process."""

import asyncio
import os
from argparse import Namespace
from contextlib import suppress

from assistant import processes
from assistant.errors import HearoutError
from assistant.frontends import contact, terminal
from assistant.server import access, home_assistant, web
from assistant.server.hosting import Host
from assistant.settings import Settings

_SHORTEST_TOKEN = 12
_WAKE_EVERY_S = 0.5


async def _serve(host: Host, arguments: Namespace, token: str | None) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    processes.on_stop(lambda *_: loop.call_soon_threadsafe(stopping.set))
    port = await web.start(host, arguments.host, arguments.port, token)
    if arguments.wyoming_port is not None:
        wyoming = await home_assistant.start(host, arguments.wyoming_host, arguments.wyoming_port)
        risk = (
            ""
            if access.is_loopback(arguments.wyoming_host)
            else " Anyone who can reach it can use it."
        )
        terminal.notices.print(f"Wyoming is at tcp://{arguments.wyoming_host}:{wyoming}.{risk}")
    address = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
    terminal.console.print(
        f"Hearout is at http://{address}:{port}/{'#token=YOUR_TOKEN' * bool(token)}"
    )
    while not stopping.is_set():
        # A handler runs only once this thread wakes, which a signal to another does not make it.
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), _WAKE_EVERY_S)


def run(arguments: Namespace, settings: Settings) -> int:
    token = arguments.token or os.environ.get("HEAROUT_TOKEN")
    if not access.is_loopback(arguments.host) and len(token or "") < _SHORTEST_TOKEN:
        raise HearoutError(
            f"To serve on {arguments.host}, set HEAROUT_TOKEN or --token to a secret of at least"
            f" {_SHORTEST_TOKEN} characters."
        )
    # The page has its own button.
    settings = contact.asked_for(settings, arguments.config).changed(
        {"push_to_talk": False}, "serve"
    )
    asyncio.run(_serve(Host(settings), arguments, token))
    return 0
