"""`hearout serve`: the page, the HTTP interface and the Wyoming services, in one process."""

import asyncio
import os
import signal
from argparse import Namespace

from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.listening.preparing import Assistant
from assistant.server import access, home_assistant, web
from assistant.server.hosting import Host
from assistant.settings import Settings

_SHORTEST_TOKEN = 12


async def _serve(host: Host, arguments: Namespace, token: str | None) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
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
    await stopping.wait()


def run(arguments: Namespace, settings: Settings) -> int:
    token = arguments.token or os.environ.get("HEAROUT_TOKEN")
    if not access.is_loopback(arguments.host) and len(token or "") < _SHORTEST_TOKEN:
        raise HearoutError(
            f"To serve on {arguments.host}, set HEAROUT_TOKEN or --token to a secret of at least"
            f" {_SHORTEST_TOKEN} characters."
        )
    # The page has its own button.
    assistant = Assistant(settings.changed({"push_to_talk": False}, "serve"))
    asyncio.run(_serve(Host(assistant), arguments, token))
    return 0
