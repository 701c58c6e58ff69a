import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assistant.audio.samples import silence
from assistant.errors import HearoutError
from assistant.frontends.script import read_script

ROOT = Path(__file__).parents[2]


def test_chat_keeps_conversations_apart_and_survives_a_bad_line(hearout):
    turns = [("a", "who was the father of"), ("b", "who wrote"), ("a", "elizabeth the second")]
    lines = [json.dumps({"conversation": name, "text": text}) for name, text in turns]
    done = hearout("chat", "--json", stdin="\ufeff" + "\r\n".join([*lines[:2], "{", lines[2]]))
    first, _, bad, last = done.lines
    assert list(first)[:5] == ["conversation", "kind", "text", "answers", "sparql"]
    assert (first["kind"], first["text"]) == ("repair", "Of who?")
    assert bad["error"].startswith("line 3")
    assert last["answers"] == [{"id": "Q280856", "label": "George VI"}]
    assert done.returncode == 2


def test_explain(hearout):
    cut, whole, blank = hearout(
        "explain", "--json", stdin="Who wrote, um\nwho directed jaws\n\n"
    ).lines
    assert (cut["cleaned"], cut["missing"], cut["complete"] < 0.5) == ("who wrote", "what", True)
    assert (whole["missing"], whole["complete"] > 0.5) == (None, True)
    assert "wd:Q189505 wdt:P57" in whole["sparql"]
    assert blank["sparql"] is None


def test_listen_reports_bad_files_and_plays_the_rest(hearout, say, tmp_path):
    sound = np.concatenate([say("Who was the father of"), silence(8), say("Elizabeth the second")])
    soundfile.write(tmp_path / "q.wav", sound, 16000)
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("not audio at all")
    names = ["missing.wav", "empty.wav", "text.wav", "q.wav"]
    done = hearout("listen", "--json", *(tmp_path / name for name in names))
    problems = [line for line in done.stderr.splitlines() if line.startswith("hearout:")]
    causes = ["no such file", "is empty", "cannot be read as audio"]
    assert all(cause in line for cause, line in zip(causes, problems, strict=True))
    assert done.lines[0]["event"] == "partial"
    assert [line["text"] for line in done.lines if line["event"] == "reply"] == [
        "Of who?",
        "George VI was the father of Elizabeth II.",
    ]
    assert done.returncode == 2


def test_a_fault_far_into_one_file_does_not_stop_the_next(hearout, say, tmp_path):
    soundfile.write(good := tmp_path / "q.flac", say("What is the capital of Peru?"), 16000)
    soundfile.write(bad := tmp_path / "bad.flac", np.tile(say("Hello there."), 4), 16000)
    bad.write_bytes(bad.read_bytes()[:-9000])
    done = hearout("listen", "--json", bad, good)
    assert "bad.flac is damaged" in done.stderr and "Lima" in done.lines[-1]["text"]


@pytest.mark.parametrize("module", ["pydantic", "numpy", "onnxruntime"])
def test_ctrl_c_while_it_starts_ends_it_quietly(module):
    program = f"""if True:
        import runpy, signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(
            lambda event, about: event == "import" and about[0].startswith("{module}")
            and signal.raise_signal(signal.SIGINT)
        )
        runpy.run_module("assistant", run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", program, "chat"], input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_flag_sets_a_duration(hearout, say, tmp_path):
    soundfile.write(tmp_path / "q.wav", sound := say("Who was the father of"), 16000)
    reply = hearout("listen", "--json", "--patience-s", "7", tmp_path / "q.wav").lines[-1]
    assert 6.7 < reply["at_s"] - len(sound) / 16000 < 7.4


def test_a_failing_script_shows_what_was_heard_expected_and_said(hearout, say, tmp_path):
    soundfile.write(tmp_path / "q.flac", say("What is the capital of Peru?"), 16000)
    (tmp_path / "s.yml").write_text("turns:\n- audio: q.flac\n- expect: {contains: Quito}\n")
    done = hearout("test", tmp_path / "s.yml")
    shown = dict(line.split(maxsplit=1) for line in done.stdout.splitlines()[1:5])
    assert "capital of Peru" in shown["heard"]
    assert "Quito" in shown["expected"] and "is Lima" in shown["came"]
    assert done.returncode == 1


def test_a_script_that_expects_nothing_is_refused(hearout, tmp_path):
    (tmp_path / "s.yml").write_text("turns:\n- say: hello\n")
    assert "could never fail" in hearout("test", tmp_path / "s.yml").stderr


@pytest.mark.parametrize(
    "step",
    [
        "expect: {text: }",
        "Expect: {Kind: , contains: Lima}",
        "expect: {contains: []}",
        "expect: {contains: [Lima, '']}",
        "expect: {text: '?'}",
        "expect: {within_s: null}",
        "{say: hello, expect: }",
    ],
)
def test_a_check_that_was_left_empty_is_refused(tmp_path, step):
    (path := tmp_path / "s.yml").write_text(f"turns:\n- expect: nothing\n- {step}\n")
    with pytest.raises(HearoutError, match=r"turns > 2.*(check nothing|some words|just one)"):
        read_script(path)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("turns: [expect: Lima]", "turns > 1: expect should be nothing, interrupted or a reply"),
        ("turns: [expect: [Lima]]", "turns > 1: expect should be nothing"),
        ("now: 3/4/2026 10:15\nturns: [expect: nothing]", "now: .* such as 2026-03-24 10:15, not"),
        ("", "turns: is missing"),
    ],
)
def test_a_slip_in_a_script_is_told_how_it_should_be_written(tmp_path, script, cause):
    (path := tmp_path / "s.yml").write_text(script)
    with pytest.raises(HearoutError, match=cause):
        read_script(path)


def test_doctor_names_the_settings_in_use_and_those_that_are_not(hearout, home):
    def checks():
        return {each["check"]: each for each in hearout("doctor", "--offline", "--json").lines}

    (home / "config.yml").write_text("wake_phrase: hey computer\nhome_country: Narnia\n")
    found = checks()
    assert 'only after the words "hey computer"' in found["settings"]["detail"]
    assert not found["household"]["ok"] and "Narnia" in found["household"]["detail"]
    (home / "config.yaml").write_text("patience_s: 9\n")
    assert not (found := checks()["settings"])["ok"] and "config.yaml is not" in found["detail"]


def test_with_no_microphone_it_offers_typing(hearout, monkeypatch, tmp_path):
    if Path("/dev/snd").exists() or sys.platform != "linux":
        pytest.skip("needs a machine with no sound card")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    done = hearout("--offline", timeout=60)
    assert "No microphone" in done.stderr and "hearout chat" in done.stderr
    checks = {line["check"]: line["ok"] for line in hearout("doctor", "--json").lines}
    assert (checks["microphone"], checks["voice"], checks["parser"]) == (False, True, True)


def test_a_wheel_answers_outside_the_checkout(tmp_path):
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(command, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def ask():
        return subprocess.run(
            [sys.executable, "-m", "assistant", "chat", "--offline"],
            input="what is the capital of peru",
            cwd=tmp_path / "site",
            capture_output=True,
            text=True,
        )

    assert "Lima" in ask().stdout
    # Which shows that it used the wheel's own weights.
    shutil.rmtree(tmp_path / "site/assistant/shipped/models")
    assert ask().returncode == 2


def test_it_ends_cleanly_while_the_second_recogniser_is_still_loading(hearout, assistant, tmp_path):
    soundfile.write(path := tmp_path / "click.wav", np.zeros(8000), 16000)
    done = hearout("listen", path, afresh=True)
    assert (done.returncode, done.stderr) == (0, f"No speech was heard in {path}.\n")
