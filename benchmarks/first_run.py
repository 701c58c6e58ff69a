"""Time from `scripts/start` in a new clone, with an empty home and no pip cache, until it listens.

Needs a microphone. What it prints on the way is shown with the time at which it came.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from harness import write_rows

from assistant import processes

ROOT = Path(__file__).parent.parent

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", ROOT, f"{folder}/clone"], check=True)
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        variables |= {"HEAROUT_HOME": f"{folder}/home", "PIP_NO_CACHE_DIR": "1"}
        command, began, rows = [f"{folder}/clone/scripts/start", "--offline"], time.monotonic(), []
        with subprocess.Popen(
            command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as live:
            for line in live.stdout:
                rows.append({"at_s": round(time.monotonic() - began, 1), "line": line.strip()})
                print("{at_s:6} {line}".format(**rows[-1]))
                if "Listening" in line:
                    processes.kill_tree(live.pid)
                    break
            else:
                raise SystemExit("It never listened.")
    write_rows("first_run", rows)
