"""Typing and speech in one turn."""

from room import Room, changed

from assistant.listening.events import Continued, Spoken


def typed(room, text):
    room.log += room.playback.pipeline.read(text)
    return room.play(0.1).all(Spoken)[-1].reply


def test_typed_words_finish_a_spoken_question(assistant, say):
    room = Room(assistant, say).play(0.3, "Who was the father of", 1)
    assert typed(room, "Elizabeth the second").text == "George VI was the father of Elizabeth II."


def test_a_typed_question_replaces_a_spoken_one(assistant, say):
    room = Room(assistant, say).play(0.3, "Who was the father of", 1)
    assert "Berlin" in typed(room, "What is the capital of Germany?").text


def test_it_neither_prompts_nor_gives_up_while_keys_are_pressed(assistant, say):
    room = Room(assistant, say).play(0.3, "Who was the father of", 1)

    def type_for(times):
        for _ in range(times):
            room.log += room.playback.pipeline.note_typing()
            room.play(9)

    type_for(3)
    assert room.all(Spoken) == []
    assert [each.reply.kind for each in room.play(12).all(Spoken)] == ["repair"]
    type_for(3)
    assert len(room.all(Spoken)) == 1


def test_patience_chosen_for_one_conversation_slows_its_voice(assistant, say):
    def length(preset):
        room = Room(changed(assistant, voice="default"), say)
        room.log += room.playback.pipeline.be_patient(preset)
        typed(room, "What is the capital of Germany?")
        return sum(len(each.sound) for each in room.until_quiet().all(Spoken | Continued))

    assert length("patient") > 1.1 * length("normal")
