"""Reading lines from the terminal and writing to it."""

import io
import json
import sys
from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.text import Text

from assistant.dialogue.reply import Reply

MAX_LINE_CHARACTERS = 100_000

console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
notices = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)


def progress() -> Progress:
    return Progress(*Progress.get_default_columns(), TimeElapsedColumn(), console=notices)


def print_json(fields: dict[str, Any]) -> None:
    print(json.dumps(fields), flush=True)


def show(speaker: str, text: str) -> None:
    printable = "".join(each if each.isprintable() else " " for each in text)
    console.print(Text.assemble((f"{speaker:<9}", "bold"), printable))


def show_reply(reply: Reply) -> None:
    show("hearout", reply.text)
    if reply.hint:
        notices.print(f"{'':<9}{reply.hint}", style="dim")


def show_prompt(prompt: str) -> None:
    console.print(f"{prompt:<9}", style="bold", end="")


def lines(prompt: str = "") -> Iterator[str]:
    """The lines of standard input. One past the limit is cut there, and its rest skipped."""
    # Python refuses to set this again once a line has been read.
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding != "utf-8-sig":
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    while True:
        if prompt and sys.stdin.isatty():
            show_prompt(prompt)
        line = rest = sys.stdin.readline(MAX_LINE_CHARACTERS)
        if not line:
            return
        while len(rest) == MAX_LINE_CHARACTERS and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE_CHARACTERS)
        yield line.removesuffix("\n")
