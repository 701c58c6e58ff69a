"""A new home: the contact address, and models that have yet to be set up."""

import os
import signal
import subprocess
import sys
import time

import pexpect
import psutil
import pytest
import requests
import soundfile
from filelock import FileLock
from lasting import kept
from websockets.sync.client import connect

from assistant.dialogue.phrases import PHRASES
from assistant.downloads import Download, from_wheel
from assistant.finding import finder
from assistant.rasa.in_process import Actions
from assistant.set_up import SetUp
from assistant.settings import load_settings

WORD, FAULTS = "what does kettle mean", PHRASES["faults"]


def chatting(*replies):
    child = pexpect.spawn(sys.executable, ["-m", "assistant", "chat"], encoding="utf-8", timeout=60)
    for expected, reply in replies:
        child.expect_exact(expected)
        child.sendline(reply)
    child.expect_exact("Type a question")
    return child


def test_the_contact_is_asked_for_once_saved_and_sent(live_home, wikidata):
    lines = "".join(f"{name}: {value}\n" for name, value in wikidata.places.items())
    (config := live_home / "config.yml").write_text(f"# Mum's settings\n{lines}contact: null")
    with chatting(("email address", "me at home"), ("not like", " ann@example.org ")) as child:
        child.sendline("what is the capital of ruritania")
        child.expect_exact("Strelsau")
    assert "(ann@example.org)" in wikidata.requests[0].headers["User-Agent"]
    assert config.read_text() == f"# Mum's settings\n{lines}contact: ann@example.org\n"


def test_going_without_is_remembered_and_a_program_is_never_asked(live_home, hearout):
    assert "email" not in hearout("chat").stderr
    chatting(("email address", "")).close()
    with chatting() as child:
        assert "email" not in child.before
    assert load_settings().contact is None


@pytest.fixture
def lacking(home, assistant):
    """Takes the named downloads out of the test's home, and gives the folder of those left."""

    def lacking(*names):
        (folder := home / "downloads").unlink()
        folder.mkdir()
        for each in kept("").iterdir():
            if each.is_dir() and each.name not in names:
                (folder / each.name).symlink_to(each)
        return folder

    return lacking


def test_serve_answers_and_stops_while_models_are_being_set_up(lacking):
    """Their locks are held here, so each download lasts for as long as the test likes."""
    names = ("moonshine-tiny-en", "whisper-base", "minilm", "dictionary-1")
    folder, command = lacking(*names), [sys.executable, "-m", "assistant", "serve", "--port", "0"]
    locks = [FileLock(folder / f"{name}.lock").acquire() for name in names]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]

            def say(text):
                return requests.post(f"{url}api/chat", json={"text": text}, timeout=30).json()

            assert [say(WORD)["text"] for _ in range(4)] == [FAULTS["not_ready"]] * 4
            assert "Lima" in say("what is the capital of peru")["text"]
            with connect(f"ws{url.removeprefix('http')}api/talk") as client:
                assert PHRASES["busy"]["set_up"] in client.recv(30)
            (worker,) = psutil.Process(server.pid).children()
            server.send_signal(signal.SIGTERM)
            assert server.wait(10) == 0
        finally:
            server.kill()
    deadline = time.monotonic() + 30
    while psutil.wait_procs([worker], 0.1)[1] and worker.status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline
    del locks


def test_a_reminder_is_not_held_up_by_the_search_for_a_word(lacking, chat_with):
    lacking(*(each.name for each in finder.downloads()))
    chat = chat_with(Actions(load_settings(), waits=False))
    reply = chat("remind me in ten minutes to get the, oh, the thing you drain pasta in")
    assert reply.kind == "answer" and "the thing you drain pasta in" in reply.text


def test_the_question_is_answered_once_its_models_are_ready(lacking, chat_with):
    for each in finder.downloads():
        each.fetch()
    folder = lacking("dictionary-1")
    chat = chat_with(Actions(load_settings(), waits=False))
    with FileLock(folder / "dictionary-1.lock"):
        assert chat(WORD, "say that again", is_overheard=True).text == FAULTS["may_fetch"]
        assert chat("no", "yes", is_overheard=True).kind == "social"
        assert chat(WORD, is_overheard=True).text == FAULTS["may_fetch"]
        assert chat("yes", is_overheard=True).text == FAULTS["not_ready"]
        assert chat("what is the capital of peru", WORD).text == FAULTS["not_ready"]
        (folder / "dictionary-1").symlink_to(kept("dictionary-1"))
    assert "pot" in chat("try again").text


def test_speech_that_may_be_anyones_starts_no_download(lacking, hearout, say, tmp_path):
    folder = lacking(*(each.name for each in finder.downloads()))
    before = set(folder.iterdir())
    soundfile.write(path := tmp_path / "said.wav", say("What does umbrella mean?"), 16000)
    assert hearout("listen", "--json", path).lines[-1]["text"] == FAULTS["may_fetch"]
    assert set(folder.iterdir()) == before


def test_a_read_only_home_hears_and_answers_with_the_models_it_has(lacking, home, say, tmp_path):
    soundfile.write(path := tmp_path / "said.wav", say("What is the capital of Peru?"), 16000)
    for folder in (lacking("whisper-small.en"), home):
        folder.chmod(0o555)
    # Root may write anywhere, unless it gives that up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.getuid() == 0)
    command = [*as_a_user, sys.executable, "-m", "assistant", "listen", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "Lima" in done.stdout
    assert "whisper-small.en could not be written: Permission denied" in done.stderr


def test_a_failure_in_the_background_is_told_and_tried_again(lacking, monkeypatch, until, capfd):
    lacking()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    set_up = SetUp([Download("model", 1, from_wheel("no-such-model==1", {}))])
    failures = [set_up.start()]
    until(lambda: failures.append(set_up.start()) or failures[-1])
    assert failures[0] is None and "could not be downloaded" in failures[-1]
    assert "Downloading model (1 MB)" in capfd.readouterr().err and not set_up.is_ready


def test_progress_is_shown(lacking, monkeypatch, capfd, until):
    def fill(folder, scratch):
        (scratch / "part").write_bytes(bytes(500_000))
        until(lambda: "model: 50%" in capfd.readouterr().err, timeout_s=10)

    lacking()
    monkeypatch.setattr("assistant.downloads._LOOK_EVERY_S", 0.01)
    assert Download("model", 1, fill).fetch().is_dir()
