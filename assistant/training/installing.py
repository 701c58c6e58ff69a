"""Puts newly trained weights in the place of the old ones."""

import shutil
from pathlib import Path

from assistant import places


def install(scratch: Path, out: Path) -> None:
    """Old and new do not go together, so until all are copied the new set is read where it is."""
    ready = places.ready(out)
    shutil.rmtree(ready, ignore_errors=True)
    shutil.copytree(scratch.rename(ready), out, dirs_exist_ok=True)
    shutil.rmtree(ready.rename(scratch))
