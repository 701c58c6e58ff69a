"""Sends the carer a message, by whatever service their address names."""

import logging
from collections.abc import Sequence
from typing import Any

from assistant.errors import HearoutError


def _services(addresses: Sequence[str]) -> Any:
    import apprise  # slow to load, and needed only once an address is set

    # Its own reports may have the address in them, and that is a password.
    logging.getLogger("apprise").disabled = True
    services = apprise.Apprise()
    for number, address in enumerate(addresses, 1):
        if not services.add(address):
            raise HearoutError(
                f"notify: address {number} is not one that Apprise knows. It should be like"
                " ntfys://ntfy.sh/TOPIC or mailtos://USER:PASSWORD@example.org."
            )
    return services


class Messenger:
    def __init__(self, addresses: Sequence[str]) -> None:
        self._services = _services(addresses)

    def send(self, title: str, body: str) -> bool:
        """Whether any service took it, which is not to say that anyone has read it."""
        import apprise

        kind, form = apprise.NotifyType.WARNING, apprise.NotifyFormat.TEXT
        sent = [
            apprise.Apprise(each).notify(body, title, notify_type=kind, body_format=form)
            for each in self._services
        ]
        return any(sent)
