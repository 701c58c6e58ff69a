"""Asks once, on a terminal, for the address that raises Wikimedia's limit on requests."""

import sys
from pathlib import Path

from assistant import places, yaml_edit, yaml_file
from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.settings import CONTACT, Settings, own_file

_QUESTION = """\
Hearout gets its facts from Wikidata, which allows about three new questions a minute, or about
fifty if it has an address at which to reach you. The address is sent to Wikidata with each request.
Type your email address or web page, or just press Enter to go without. This is asked only once."""


def asked_for(settings: Settings, config: Path | None) -> Settings:
    """With the contact that was given, which is also saved."""
    asked = places.home() / "asked-for-contact"
    is_live = not (settings.offline or settings.endpoint or settings.rasa)
    is_attended = sys.stdin.isatty() and sys.stderr.isatty()
    if settings.contact or not (is_live and is_attended) or asked.exists():
        return settings
    terminal.notices.print(_QUESTION)
    given, path = _typed(), own_file(config)
    try:
        asked.parent.mkdir(parents=True, exist_ok=True)
        if given:
            yaml_edit.change(path, {"contact": given}, yaml_file.read)
        asked.touch()
        terminal.notices.print(f"You can change it as `contact` in {path}.", style="dim")
    except (HearoutError, OSError) as error:
        terminal.notices.print(f"That could not be saved: {error}")
    return settings.changed({"contact": given}, "The contact")


def _typed() -> str | None:
    while True:
        terminal.notices.print("contact  ", style="bold", end="")
        given = next(terminal.lines(), "").strip().removeprefix("mailto:")
        if given.lower() in ("", "no", "n", "none", "skip"):
            return None
        if CONTACT.fullmatch(given) and given.isascii():
            return given
        terminal.notices.print("That is not like name@example.org or https://example.org/me.")
