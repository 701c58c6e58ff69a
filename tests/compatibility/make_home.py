"""Remakes home.tar.xz with the first release's own code. Its data is all this project's.

In a checkout that has history: PYTHONPATH=benchmarks:tests:tests/support python -P THIS_FILE
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from conftest import free_port, is_listening, wait_until

from assistant import places

RELEASE = "c4867a9"
HERE = Path(__file__).parent
SETTINGS = "offline: true\nhome_country: Italy\npatience_s: 5\nsecond_opinion: whisper\n"
# The first is the opposite of what the gate thinks by itself, so that a lost correction shows.
LABELS = {"who wrote oliver twist": "y", "what is the largest country": "n"}
POSTS = """<posts>
<row Id="1" PostTypeId="1" Score="3" Title="When should I use a semicolon?" />
<row Id="2" PostTypeId="2" ParentId="1" Score="5" Body="Use it to join two clauses."
  OwnerDisplayName="user7" ContentLicense="CC BY-SA 4.0" />
<row Id="3" PostTypeId="2" ParentId="1" Score="0" Body="No idea." />
<row Id="1000000001" PostTypeId="1" Score="1" Title="Why is a comma called a comma?" />
<row Id="1000000010" PostTypeId="2" ParentId="1000000001" Score="1" Body="After Lord Comma." />
</posts>"""
# Prints each command's words, with each of its flags, how many values that takes, and which.
FLAGS = """
import json
from assistant.frontends.cli import _parser

def listed(parser, *command):
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for name, inner in action.choices.items():
                yield from listed(inner, *command, name)
        elif action.dest not in ("help", "version"):
            yield command, action.option_strings, action.nargs, action.metavar, action.choices

print(json.dumps([*listed(_parser())]))
"""
LEFT_OUT = ("downloads", "LOG", "import.lock")


def fill(home, code):
    variables = os.environ | {"HEAROUT_HOME": str(home), "PYTHONPATH": str(code)}

    def released(*arguments, stdin=""):
        command = [sys.executable, "-m", "assistant", *arguments]
        given = {"cwd": code, "env": variables, "input": stdin, "stdout": subprocess.PIPE}
        return subprocess.run(command, check=True, text=True, **given).stdout

    (home / "config.yml").write_text(SETTINGS)
    facts = ["data/starter/countries.ttl", "data/starter/world.ttl", "tests/data/facts.ttl"]
    released("kb", "import", *facts)
    for question, reply in LABELS.items():
        (code / "questions.txt").write_text(question)
        released("label", "questions.txt", stdin=f"{reply}\n")
    (code / "Posts.xml").write_text(POSTS)
    released("english", "import", "Posts.xml", "--site", "ell.stackexchange.com")
    port, served = free_port(), code / "served"
    command = [code / "scripts" / "serve-graph", "oxigraph", str(port), served, *facts]
    with subprocess.Popen(command, cwd=code) as server:
        try:
            wait_until(lambda: (served / "ready").exists() and is_listening(port), server)
            released("kb", "build", "--names-only", "--endpoint", f"http://127.0.0.1:{port}/query")
        finally:
            server.kill()
    return json.loads(released("kb", "info", "--json")) | {"folder": None}


def without_owner(entry):
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return None if Path(entry.name).name.startswith(LEFT_OUT) else entry


def main():
    with tempfile.TemporaryDirectory() as scratch:
        code, made = Path(scratch) / "code", Path(scratch) / "made"
        packed = subprocess.check_output(["git", "archive", RELEASE], cwd=HERE.parent.parent)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(code, filter="data")
        (home := made / "home").mkdir(parents=True)
        (places.home() / "downloads").mkdir(parents=True, exist_ok=True)
        (home / "downloads").symlink_to(places.home() / "downloads")
        (made / "info.json").write_text(json.dumps(fill(home, code)))
        shutil.copy(code / "config.yml", made / "every-setting.yml")
        shutil.copytree(code / "tests" / "conversations", made / "scripts")
        listed = subprocess.check_output([sys.executable, "-c", FLAGS], cwd=code)
        (made / "flags.json").write_bytes(listed)
        with tarfile.open(HERE / "home.tar.xz", "w:xz") as archive:
            for each in sorted(made.iterdir()):
                archive.add(each, each.name, filter=without_owner)


if __name__ == "__main__":
    main()
