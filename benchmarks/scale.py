"""Imports files into a new home, and measures the import's cost and then the time to answer."""

import contextlib
import os
import sys
import tempfile
import time
from pathlib import Path

from harness import write_rows

from assistant import places


def measured(*command):
    """Seconds, and peak resident megabytes."""
    began = time.perf_counter()
    child = os.posix_spawn(sys.executable, [sys.executable, *command], os.environ)
    _, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"{command} failed.")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


@contextlib.contextmanager
def new_home():
    """Empty but for the models that have been downloaded, so that they are not fetched again."""
    downloads = places.home() / "downloads"
    downloads.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "downloads").symlink_to(downloads)
        os.environ["HEAROUT_HOME"] = home
        yield Path(home)


if __name__ == "__main__":
    with new_home() as home:
        import_s, import_mb = measured(
            "-m", "assistant", "kb", "import", "--replace", *sys.argv[1:]
        )
        disk_mb = sum(each.stat().st_size for each in (home / "graph").rglob("*")) / 2**20
        asking = [str(Path(__file__).with_name("questions.py")), "wikiwebquestions/dev"]
        _, answer_mb = measured(*asking, "--time-only", "--lacking", "200")
    row = {"import_s": import_s, "import_mb": import_mb, "disk_mb": disk_mb, "answer_mb": answer_mb}
    write_rows(f"scale-{len(sys.argv) - 1}-files", [row])
    print({name: round(value) for name, value in row.items()})
