"""What a person said reaches no file and no log."""

import zlib
from contextlib import suppress

import numpy as np
import soundfile

QUESTIONS = ["What is the capital of Peru?", "Who was the father of my marmalade?"]


def readable(content):
    """With whatever is compressed in it, as the cache's values are."""
    for start in (place for place, byte in enumerate(content) if byte == 0x78):
        with suppress(zlib.error):
            yield zlib.decompressobj().decompress(content[start : start + 100_000])
    yield content


def test_after_a_conversation_only_the_facts_are_kept(
    hearout, say, endpoint, home, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    sound = np.concatenate([np.pad(say(each), (8000, 6 * 16000)) for each in QUESTIONS])
    soundfile.write(recording := tmp_path / "said.wav", sound, 16000)

    def kept():
        files = [p for folder in (home, temporary) for p in folder.rglob("*") if p.is_file()]
        return b"".join(part for p in files for part in readable(p.read_bytes())).lower()

    done = hearout("listen", "--endpoint", endpoint, recording)
    assert "marmalade" in done.stdout.lower() and "marmalade" not in done.stderr.lower()
    assert b"lima" in kept()
    assert b"marmalade" not in kept() and b"what is the" not in kept() and b"riff" not in kept()
    hearout("kb", "forget")
    assert b"lima" not in kept()
