"""`hearout train`: runs the stages that are not yet done, and installs each part that is whole."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path

from rich.progress import Progress

from assistant import models
from assistant.errors import HearoutError
from assistant.models import FILES, Part
from assistant.training.installing import install
from assistant.training.stages import ENCODER_FILES, STAGES, Training


def _work_folder(out: Path, options: object) -> Path:
    """What an earlier run left there is kept only if it was begun with the same options."""
    folder, text = out.with_name(f"{out.name}.training"), json.dumps(options)
    begun = folder / "options.json"
    if not (begun.is_file() and begun.read_text(encoding="utf-8") == text):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        begun.write_text(text, encoding="utf-8")
    return folder


def _install(folder: Path, parts: Collection[Part], out: Path) -> None:
    """Beside whatever else `out` has."""
    scratch = out.with_name(f"{out.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    for part in (each for each in Part if each in parts or models.has(out, each)):
        for name in FILES[part]:
            shutil.copy((folder if part in parts else out) / name, scratch)
    install(scratch, out)


def train(
    corpora_folder: Path,
    out: Path,
    examples: int,
    progress: Progress,
    encoder_from: Path | None = None,
    held_out: Collection[str] = (),
    stages: Collection[str] = (),
) -> list[Part]:
    """Gives the parts that were written to `out`. With `encoder_from`, that encoder is kept."""
    if unknown := [each for each in stages if each not in STAGES]:
        raise HearoutError(f"There is no stage {unknown[0]!r}. They are: {', '.join(STAGES)}.")
    folder = _work_folder(out, [examples, sorted(held_out), str(encoder_from)])
    training = Training(corpora_folder, folder, examples, held_out, progress)
    if encoder_from:
        training.borrow(ENCODER_FILES, encoder_from)
    for name, (_, stage) in STAGES.items():
        done = folder / f"{name}.done"
        is_skipped = done.exists() or (encoder_from and name.startswith("encoder"))
        if name in stages or not (stages or is_skipped):
            stage(training)
            done.touch()
    whole = [part for part in Part if models.has(folder, part)]
    if whole:
        _install(folder, whole, out)
    begun = {part for name, (part, _) in STAGES.items() if (folder / f"{name}.done").exists()}
    if begun.issubset(whole):
        shutil.rmtree(folder)
    return whole
