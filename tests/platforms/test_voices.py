"""pyttsx3's real drivers for Windows and macOS, on stand-ins for those systems' voices."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SAYING = """
import json, sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from assistant.speech import pyttsx3_driver
from assistant.speech.system_voice import SystemVoice
pyttsx3_driver.sys = SimpleNamespace(platform=sys.argv[1], executable=sys.executable)

def say(text, name="default"):
    sound = SystemVoice(name, 155).render(text)
    return [round(len(sound) / 1600), round(float(sound[len(sound) // 2]), 3)]

said = [say("a" * n) for n in (9, 20, 5, 12)]
said += [ThreadPoolExecutor(1).submit(say, "a" * n).result() for n in (7, 3)]
print(json.dumps([*said, say("aaaa", "zira")]))
"""


@pytest.mark.parametrize(("folder", "platform"), [("windows", "win32"), ("macos", "darwin")])
def test_every_reply_is_whole_on_any_thread_and_in_the_chosen_voice(folder, platform):
    folders = Path(__file__).with_name(folder), Path(__file__).parents[2]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    command = [sys.executable, "-c", SAYING, platform]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    # The stand-ins take a tenth of a second for each letter, and Zira is the louder.
    assert json.loads(done.stdout) == [*([n, 0.125] for n in (9, 20, 5, 12, 7, 3)), [4, 0.25]]
