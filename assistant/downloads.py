"""Fetches pretrained models on first use. A model's folder appears only when it is whole."""

import functools
import hashlib
import importlib.util
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import threading
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from filelock import FileLock

from assistant import places
from assistant.errors import HearoutError, NotReadyError

_IS_ALLOWED = ContextVar("downloads are allowed", default=True)
_LOOK_EVERY_S, _STEP_PERCENT = 2.0, 10


@contextmanager
def allowed(is_allowed: bool) -> Iterator[None]:
    """If not, asking for a model that is not here raises NotReadyError."""
    token = _IS_ALLOWED.set(is_allowed)
    try:
        yield
    finally:
        _IS_ALLOWED.reset(token)


def is_allowed() -> bool:
    return _IS_ALLOWED.get()


class Needed(Protocol):
    @property
    def is_ready(self) -> bool: ...

    def fetch(self) -> object: ...


@dataclass(frozen=True)
class Download:
    """`fill` puts the model's files in its first argument, and may use the second as scratch."""

    name: str
    megabytes: int | None
    fill: Callable[[Path, Path], None]
    notice: str | None = None  # for what is worked out here, and not downloaded
    runs_on: Needed | None = None  # the packages without which it is of no use

    @property
    def folder(self) -> Path:
        return places.home() / "downloads" / self.name

    @property
    def is_ready(self) -> bool:
        return self.folder.exists() and (not self.runs_on or self.runs_on.is_ready)

    def fetch(self) -> Path:
        if self.runs_on:
            self.runs_on.fetch()
        if (folder := self.folder).exists():
            return folder
        if not is_allowed():
            raise NotReadyError(f"{self.name} has not been set up yet.")
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.parent / f"{self.name}.lock"):
                if not folder.exists():
                    self._fill_whole(folder, folder.parent / f"{self.name}.partial")
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise HearoutError(f"{folder} could not be written: {cause}.") from error
        return folder

    @contextmanager
    def _showing_progress(self, scratch: Path) -> Iterator[None]:
        """By how much has been written, which is the one measure that every source gives."""
        is_over = threading.Event()

        def show() -> None:
            shown = 0
            while self.megabytes and not is_over.wait(_LOOK_EVERY_S):
                with suppress(OSError):  # a file may go while they are counted
                    written = sum(each.stat().st_size for each in scratch.rglob("*"))
                    percent = min(99, written // (self.megabytes * 10_000))
                    if percent >= shown + _STEP_PERCENT:
                        print(f"{self.name}: {(shown := percent)}%", file=sys.stderr)

        threading.Thread(target=show, daemon=True).start()
        try:
            yield
        finally:
            is_over.set()

    def _fill_whole(self, folder: Path, scratch: Path) -> None:
        shutil.rmtree(scratch, ignore_errors=True)  # what a killed run left
        try:
            (scratch / "model").mkdir(parents=True)
            size = f" ({self.megabytes} MB)" if self.megabytes else ""
            notice = self.notice or f"Downloading {self.name}{size}"
            print(f"{notice}, once only.", file=sys.stderr)
            with self._showing_progress(scratch):
                self.fill(scratch / "model", scratch)
            (scratch / "model").rename(folder)
            print(f"{self.name} is ready.", file=sys.stderr)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _fill_pip(folder: Path, scratch: Path) -> None:
    command = [sys.executable, "-m", "venv", str(folder)]
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2).returncode:
        raise HearoutError(f"{sys.executable} has no pip, and cannot make one. Install pip.")


# An environment that uv made has no pip, but every Python carries a copy of it.
_PIP = Download("pip-{}.{}".format(*sys.version_info), None, _fill_pip, "Unpacking Python's pip")


def pip(wanted: str, scratch: Path, *arguments: str) -> None:
    """Runs it for this Python. It is pip that fetches, so the user's index and proxy are used."""
    command = [sys.executable, "-P", "-m", "pip"]
    if not importlib.util.find_spec("pip"):
        command = [str(python_in(_PIP.fetch())), *command[1:], "--python", sys.executable]
    command += [*arguments, "--quiet", "--disable-pip-version-check"]
    variables = os.environ | {"TMPDIR": str(scratch.absolute())}  # where its progress is seen
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2, env=variables).returncode:
        raise HearoutError(
            f"{wanted} could not be downloaded. Is the network up, or the disk full?"
        )


def _pip_download(requirement: str, folder: Path, *arguments: str) -> None:
    pip(requirement, folder, "download", "--no-deps", "--dest", str(folder), *arguments)


def from_source_archive(requirement: str, digest: str, inner: str, folder: Path) -> None:
    """Takes one folder's files out of a source archive, whose SHA-256 sum pip checks first."""
    (pinned := folder / "pinned.txt").write_text(f"{requirement} --hash=sha256:{digest}")
    _pip_download(requirement, folder, "--use-pep517", "--requirement", str(pinned))
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        for member in archive:
            if Path(member.name).parent.match(inner) and (file := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(file.read())


def check_sum(content: bytes, digest: str, name: str) -> None:
    if hashlib.sha256(content).hexdigest() != digest:
        raise HearoutError(f"{name} is not the expected file: its SHA-256 sum differs.")


def from_wheel(requirement: str, members: Mapping[str, str]) -> Callable[[Path, Path], None]:
    """Takes files with known SHA-256 sums out of their makers' wheel, without installing it."""
    return functools.partial(_from_wheel, requirement, members)


def _from_wheel(requirement: str, members: Mapping[str, str], folder: Path, scratch: Path) -> None:
    # The models are the same in every platform's wheel, and not every platform has one.
    _pip_download(requirement, scratch, requirement, "--only-binary=:all:",
                  "--platform", "manylinux_2_34_x86_64")  # fmt: skip
    with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
        for member, digest in members.items():
            check_sum(content := wheel.read(member), digest, f"{member} in {requirement}")
            (folder / Path(member).name).write_bytes(content)


def from_hub(model: str, revision: str, names: Iterable[str], folder: Path) -> None:
    """`revision` is a commit, so the files are the ones that were tested."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    try:
        for name in names:
            hf_hub_download(model, name, revision=revision, local_dir=folder)
    except Exception as error:  # the hub passes on its HTTP client's own errors
        cause = str(error).partition("\n")[0]
        raise HearoutError(f"{model} could not be downloaded: {cause}") from error
