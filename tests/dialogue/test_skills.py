"""Another package's skill, installed as its users would install it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.interface import Hearout, HearoutError

EXAMPLE = Path(__file__).parents[2] / "examples" / "cooking"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*install, "--target", folder, EXAMPLE], check=True)
    return folder


@pytest.fixture
def say(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    hearout = Hearout(offline=True)
    return lambda *turns: [hearout.chat(each)["text"] for each in turns]


def test_it_gets_repair_clarifying_follow_ups_and_corrections(say):
    assert say("how long should I boil", "hang on", "um, an egg", "the hard one") == [
        "Boil what?",
        "Take your time.",
        "Do you mean a soft egg, or a hard egg?",
        "Boil a hard egg for about 10 minutes.",
    ]
    rice, pasta, source = say("and rice?", "sorry, I meant pasta", "how do you know")
    assert ("12 minutes" in rice, "pasta" in pasta, "cooking skill" in source) == (True,) * 3


def test_it_takes_only_what_is_its_own(say):
    nile, lights = say("how long is the nile", "turn off the lights")
    assert "kilometres" in nile and "can't work the lights" in lights


def test_it_is_among_the_things_that_hearout_can_do(say):
    assert re.search("reminders.*boil", say("what can you do")[0])


def test_only_the_chosen_skills_run_and_help_always_does():
    hearout = Hearout(offline=True, skills="Chat, sums")
    said = ["what can you do", "what is six times nine", "what is the capital of peru", "help me"]
    can, product, capital, call = (hearout.chat(each)["text"] for each in said)
    assert "sums" in can and "timers" not in can and "54" in product
    assert "Lima" not in capital and "emergency number" in call
    assert "minutes" not in hearout.chat("set a timer for ten minutes")["text"]
    with pytest.raises(HearoutError, match="They are: chat, finding, clock"):
        Hearout(offline=True, skills=["timer"])


def test_a_broken_skill_is_left_out_with_a_notice(tmp_path, monkeypatch, caplog):
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[hearout.skills]\na = no_such:Skill\nb = builtins:dict\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert "Lima" in Hearout(offline=True).chat("what is the capital of peru")["text"]
    assert (
        "No module named 'no_such'" in caplog.text
        and "not an assistant.skills.Skill" in caplog.text
    )


def test_a_skill_that_raises_costs_only_its_own_turn(say, monkeypatch):
    monkeypatch.setattr("hearout_cooking.MINUTES", None)
    failed, peru = say("how long do I boil rice", "what is the capital of peru")
    assert "went wrong" in failed and "Lima" in peru


def test_it_leaves_the_other_skills_as_well_routed_as_they_were(say):
    assert say("remind me to ring the") == ["Ring what?"]
