"""`hearout serve`: the page, the HTTP interface and the Wyoming services, in one process."""

import asyncio
import gc
import os
import sys
import webbrowser
from argparse import Namespace
from contextlib import suppress

from assistant import extras, jobs, processes
from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.server import access, web
from assistant.server.hosting import Host
from assistant.server.running import Running
from assistant.settings import Settings

_SHORTEST_TOKEN = 12
_WAKE_EVERY_S = 0.5


def _has_a_screen() -> bool:
    """Without one, a browser would open in the terminal itself."""
    is_desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    return bool(is_desktop) and sys.stdout.isatty()


async def _serve(host: Host, arguments: Namespace, token: str | None) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    processes.on_stop(lambda *_: loop.call_soon_threadsafe(stopping.set))
    port = await web.start(host, arguments.host, arguments.port, token)
    if arguments.wyoming_port is not None:
        from assistant.server import home_assistant  # its library is an extra

        wyoming = await home_assistant.start(host, arguments.wyoming_host, arguments.wyoming_port)
        risk = (
            ""
            if access.is_loopback(arguments.wyoming_host)
            else " Anyone who can reach it can use it."
        )
        terminal.notices.print(f"Wyoming is at tcp://{arguments.wyoming_host}:{wyoming}.{risk}")
    address = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
    page = f"http://{address}:{port}/"
    terminal.notices.print(f"The carer's page is at {page}care")
    terminal.console.print(f"Hearout is at {page}{'#token=YOUR_TOKEN' * bool(token)}")
    if _has_a_screen() and access.is_loopback(arguments.host):
        jobs.start(lambda: webbrowser.open(page), in_background=True)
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
    if arguments.wyoming_port is not None:
        extras.WYOMING.fetch()
    # The page has its own button.
    running = Running(settings.changed({"push_to_talk": False}, "serve"), arguments.config)
    gc.freeze()  # or each full collection would walk the models, and stall every client
    asyncio.run(_serve(Host(running), arguments, token))
    return 0
