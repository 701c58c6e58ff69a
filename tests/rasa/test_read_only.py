"""What is said when something has to be set up and cannot be."""

import os
import subprocess
import sys

from assistant.dialogue.phrases import PHRASES
from assistant.rasa import apologies


def test_a_read_only_home_is_not_blamed_on_the_network(tmp_path):
    tmp_path.chmod(0o555)
    # Root may write anywhere, unless it gives that up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.getuid() == 0)
    done = subprocess.run(
        [*as_a_user, sys.executable, "-m", "assistant", "chat", "--offline", "--json"],
        input='{"text": "what is the name of that man who was the first on the moon"}',
        env=os.environ | {"HEAROUT_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert PHRASES["faults"]["read_only"] in done.stdout, done.stderr


def test_a_home_that_has_yet_to_be_made_is_not_read_only(tmp_path, monkeypatch):
    monkeypatch.setenv("HEAROUT_HOME", str(tmp_path / "new"))
    assert apologies.for_set_up("No route.").text == PHRASES["faults"]["set_up"]
