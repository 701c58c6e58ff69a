import asyncio
import subprocess
import sys
import threading

import pytest
import soundfile

from assistant.interface import Hearout, HearoutError
from assistant.slot_repair import SlotReply, ask_for_the_rest, read_reply, the_rest


def test_it_chats_and_listens(say, tmp_path):
    hearout = Hearout(offline=True, second_opinion="none")
    assert hearout.chat("who was the father of", "a")["text"] == "Of who?"
    assert hearout.chat("elizabeth the second", "a")["answers"][0]["label"] == "George VI"
    soundfile.write(
        path := tmp_path / "question.wav", say("What is the capital of Germany?"), 16000
    )
    assert [each["text"] for each in hearout.listen(path)] == ["The capital of Germany is Berlin."]
    with pytest.raises(HearoutError, match="did you mean offline"):
        Hearout(ofline=True)


def test_repair_for_another_bots_slots():
    assert ask_for_the_rest("book me a train to, um", "where") == "To where?"
    assert ask_for_the_rest("book me a train to Leeds", "where") is None
    assert the_rest("book me a train to", "um, a train to Leeds") == "leeds"


@pytest.mark.parametrize(
    ("fragment", "prompt", "reply", "expected"),
    [
        ("send Tom", "How much?", "um, £12.50", SlotReply("value", "£12.50")),
        ("book a table for", "For who?", "It's Zoë O'Brien.", SlotReply("value", "Zoë O'Brien")),
        (
            "I need a train to",
            "To where?",
            "a train to St. Albans",
            SlotReply("value", "St. Albans"),
        ),
        ("fly me to", "To where?", "Washington D.C.", SlotReply("value", "Washington D.C.")),
        ("I need a train to", "To where?", "hang on, let me find it", SlotReply("wait")),
        ("I need a train to", "To where?", "", SlotReply("wait")),
        ("I need a train to", "To where?", "oh, don't bother", SlotReply("cancel")),
        ("I need a train to", "To where?", "what's the weather like", SlotReply("new_topic")),
    ],
)
def test_a_reply_to_another_bots_prompt_is_read(fragment, prompt, reply, expected):
    assert read_reply(fragment, reply, prompt) == expected


def test_it_works_in_a_running_loop_and_a_slow_turn_blocks_no_other(monkeypatch):
    hearout, let_go = Hearout(offline=True), threading.Event()
    facts = hearout._actions.engine.facts
    answer = facts.answer

    def slow_about_peru(reading, request):
        assert "peru" not in request.words or let_go.wait(60)
        return answer(reading, request)

    monkeypatch.setattr(facts, "answer", slow_about_peru)

    async def main():
        slow = asyncio.create_task(hearout.chat_async("what is the capital of peru", "a"))
        quick = await hearout.chat_async("what is the capital of canada", "b")
        plain = hearout.chat("and france", "b")
        assert not slow.done()
        let_go.set()
        return [each["answers"][0]["label"] for each in (quick, plain, await slow)]

    assert asyncio.run(main()) == ["Ottawa", "Paris", "Lima"]


def test_it_works_beside_another_package_called_actions(tmp_path):
    (tmp_path / "actions").mkdir()
    (tmp_path / "actions" / "__init__.py").write_text("OWN = 'mine'")
    program = (
        "import actions; from assistant.interface import Hearout;"
        "print(actions.OWN, Hearout(offline=True).chat('who wrote')['text'])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "mine Wrote what?\n", done.stderr
