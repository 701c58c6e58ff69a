"""A user's text file, in whichever encoding their editor or spreadsheet saved it."""

import re
from pathlib import Path

from assistant.errors import HearoutError


def read_bytes(path: Path, most_bytes: int) -> bytes:
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    if path.stat().st_size > most_bytes:
        raise HearoutError(f"{path} is larger than the limit of {most_bytes:,} bytes.")
    return path.read_bytes()


def decoded(content: bytes, path: Path) -> str:
    """From UTF-8, UTF-16, Windows-1252 or Mac Roman. Every line ends in a bare newline."""
    from ftfy import fixes, guess_bytes  # slow to load, and `hearout --help` reads no file

    try:
        text = guess_bytes(content)[0]
    except UnicodeError as error:
        raise HearoutError(f"{path} is cut short or damaged: {error}") from error
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise HearoutError(
            f"{path} is not plain text. Unpack it, or save it as plain text or CSV in UTF-8."
        )
    # Files that were joined have a byte order mark where each began.
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "")).removesuffix("\x1a")
    # What is copied may bring Markdown's fences or a terminal's colours. Line numbers are kept.
    return re.sub(r"(?m)^```\w*$", "", fixes.remove_terminal_escapes(text))


def read(path: Path, most_bytes: int) -> str:
    return decoded(read_bytes(path, most_bytes), path)
