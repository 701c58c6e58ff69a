"""Python packages that only some people need. Each set is installed when it is first used.

They go in Hearout's home, so the Python that runs it is never changed and need not be writable.
"""

import functools
import hashlib
import importlib
import re
import sys
import tomllib
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from assistant import downloads, places
from assistant.downloads import Download
from assistant.errors import HearoutError


@functools.cache
def _requirements() -> dict[str, list[str]]:
    project = tomllib.loads((places.SHIPPED / "pyproject.toml").read_text("utf-8"))["project"]
    return dict(project["optional-dependencies"])


@functools.cache
def _are_installed(extra: str, path: tuple[str, ...]) -> bool:
    """Kept for each `sys.path`, since it may be asked for every post of a dump."""
    return all(map(_version, _requirements()[extra]))


def _version(requirement: str) -> str | None:
    try:
        return metadata.version(re.split(r"[^\w.-]", requirement)[0])
    except metadata.PackageNotFoundError:
        return None


def _install(requirements: list[str], folder: Path, scratch: Path) -> None:
    # With all that is installed held at its version, pip only adds, and what it adds will fit.
    held = {each.name: _version(each.name) for each in metadata.distributions() if each.name}
    pins = (f"{name}=={version}\n" for name, version in held.items() if version)
    # Some of Debian's own packages have versions that pip refuses to read.
    (constraints := scratch / "held.txt").write_text(
        "".join(each for each in pins if re.search(r"==[\d.]+(post\d+)?$", each)), "utf-8"
    )
    downloads.pip(
        ", ".join(requirements), scratch, "install", "--prefix", str(folder), "--no-user",
        "--prefer-binary", "--no-warn-script-location", "--root-user-action=ignore",
        "--constraint", str(constraints), *requirements,
    )  # fmt: skip


@dataclass(frozen=True)
class Extra:
    """One of pyproject.toml's extras. `job` is what needs it."""

    name: str
    job: str

    @property
    def _download(self) -> Download:
        """What is added depends on what is there, so each Python has its own."""
        requirements = _requirements()[self.name]
        digest = hashlib.sha256(repr((requirements, sys.prefix, sys.version_info[:2])).encode())
        return Download(
            f"python-{self.name}-{digest.hexdigest()[:8]}",
            None,
            functools.partial(_install, requirements),
            f"Installing what {self.job} needs",
        )

    @property
    def _is_installed(self) -> bool:
        return _are_installed(self.name, tuple(sys.path))

    @property
    def is_ready(self) -> bool:
        return self._is_installed or self._download.is_ready

    def fetch(self) -> None:
        """After this, its packages can be imported."""
        if not self._is_installed:
            self._add()

    def _add(self) -> None:
        try:
            folder = self._download.fetch()
        except HearoutError as error:
            advice = f'Or, in a checkout of Hearout, run: pip install ".[{self.name}]"'
            raise type(error)(f"{error} {advice}") from error
        sys.path += sorted({str(each.parent) for each in folder.glob("**/*-packages/*.dist-info")})
        importlib.invalidate_caches()


CALENDAR = Extra("calendar", "reading a calendar")
CONVERT = Extra("convert", "converting a model")
DUMPS = Extra("dumps", "reading a Stack Exchange dump")
RASA = Extra("rasa", "setting up Rasa")
RECORDINGS = Extra("recordings", "playing a recording")
WHISPER = Extra("whisper", "Whisper")
WYOMING = Extra("wyoming", "Home Assistant")
