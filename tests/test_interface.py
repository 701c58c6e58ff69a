import pytest
import soundfile

from assistant.interface import Hearout, HearoutError
from assistant.slot_repair import ask_for_the_rest, the_rest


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
