"""Typed searches, through the Rasa actions and the real models. On the starter graph."""

import pytest

from assistant.dialogue import searching
from assistant.dialogue.partials import track
from assistant.dialogue.reply import Turn
from assistant.rasa.in_process import Actions
from assistant.settings import load_settings

KETTLE = "what do you call the thing you boil water in"
VAGUE = "what's the word for that thing in the house"


def offered(reply):
    assert reply.kind == "confirm", reply.text
    (answer,) = reply.answers
    return answer.get("label") or answer["value"]


@pytest.mark.parametrize(
    ("description", "word"),
    [
        ("the thing you boil water in", "kettle"),
        ("oh what's the word, you put it up when it rains", "umbrella"),
        ("what's the word for where the smoke comes out of the roof", "chimney"),
        ("it's not a kettle it's the other thing, for the bread, makes it brown", "toaster"),
        ("I need the thingy for changing the channel on the telly", "remote control"),
        ("what's the word for a person who studies earthquakes", "seismologist"),
        ("five letters, a large African animal, starts with R", "rhino"),
        ("I'm doing the crossword. Capital of Peru, four letters", "Lima"),
        ("what word is u blank b r blank l l blank", "umbrella"),
        ("what's the name of that fellow who was the first man on the moon", "Neil Armstrong"),
        ("what's that place in Italy with all the canals", "Venice"),
    ],
)
def test_one_offer_at_a_time(chat, description, word):
    assert offered(chat(description)) == word


def test_a_synonym_of_a_given_length(chat):
    assert len(offered(chat("what's another word for tired, five letters"))) == 5


@pytest.mark.parametrize("reply", ["yes", "that's it, thank you", "a kettle, of course!"])
def test_a_yes_ends_it_and_the_word_can_be_asked_about(chat, reply):
    assert chat(KETTLE).text == "A kettle?"
    found = chat(reply)
    assert (found.kind, found.answers) == ("answer", [{"value": "kettle"}])
    assert "K, E, T, T, L, E" in chat("how do you spell it").text


@pytest.mark.parametrize("reply", ["no", "another one", "no, that's not it", "no, it's smaller"])
def test_what_was_refused_is_never_offered_again(chat, reply):
    chat(KETTLE)
    replies = [chat(reply), *(chat("no") for _ in range(3))]
    assert all("kettle" not in each.text.split() for each in replies)
    assert {"value": "kettle"} not in [answer for each in replies for answer in each.answers]


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("no, it begins with a D", "daffodil"),
        ("no, it's got a trumpet in the middle and it's Welsh", "daffodil"),
        ("no, it rhymes with focus", "crocus"),
        ("no, oh, a tulip!", "tulip"),
    ],
)
def test_clues_add_up(chat, clue, word):
    chat("what's the word for those flowers that come up in the garden")
    assert offered(chat(clue)) == word


def test_a_wrong_clue_does_not_end_the_search(chat):
    chat("help me find a word", "it begins with a Z")
    assert (
        offered(chat("it's the animal with the very long neck that eats from trees")) == "giraffe"
    )


def test_a_vague_clue_gets_questions_and_then_a_kind_stop(chat):
    replies = [chat(VAGUE)]
    while chat.state.pending.is_open:
        replies.append(chat("no"))
    texts = [each.text for each in replies]
    assert len(set(texts)) == len(texts) <= searching.MOST_WITH_NO_CLUE + 1
    assert "answer" not in [each.kind for each in replies] and "leave it for now" in texts[-1]


def test_the_reply_to_a_question_narrows_the_guesses(chat_with, starter_actions):
    def until_a_question():
        """An offer and a question are often worth nearly the same, so either may come first."""
        for who in ("singer", "writer", "actor", "scientist"):
            chat = chat_with(starter_actions)
            for turn in (f"I can't think of his name, he was a famous {who}", "no", "no"):
                if chat(turn).text.startswith("Was he"):
                    return chat
        pytest.fail("It never asked a question.")

    offers = []
    for reply in ("yes", "no"):
        chat = until_a_question()
        while (said := chat(reply)).kind == "clarify":
            pass
        offers.append(said.text)
    assert offers[0] != offers[1]


@pytest.mark.parametrize(
    ("turn", "part"),
    [
        ("what is the capital of peru", "Lima"),
        ("what's six times seven", "42"),
        ("never mind", "All right"),
        ("what's the word for a person who sells meat", "butcher"),
        ("say that again", "A kettle?"),
        ("help, I've fallen and I can't get up", "emergency"),
    ],
)
def test_a_search_holds_nobody(chat, turn, part):
    assert part in chat(KETTLE, turn).text


def test_a_description_can_be_given_up_half_way(chat):
    assert chat("what do you call the thing you boil, oh never mind").text == "All right."


def test_a_description_that_runs_out_is_waited_for(chat, starter_actions):
    cut = "what do you call the thing"
    assert track(starter_actions.engine.dialogue, Turn(cut), chat.state).complete < 0.5
    assert chat(cut).kind == "repair"
    assert offered(chat("you boil water in")) == "kettle"


@pytest.mark.parametrize(
    ("turns", "offer", "after"),
    [
        (["remind me to ring the ... oh, the tooth man"], "The dentist?", "When?"),
        (
            ["put the, what's it called, the stuff you wash your hair with on my shopping list"],
            "The shampoo?",
            "shampoo",
        ),
        (
            ["remember that the thing you hold up in the rain is in the porch"],
            "The umbrella?",
            "that the umbrella is in the porch",
        ),
        (
            ["who invented the", "the thing you look at the stars through"],
            "The telescope?",
            "Telescope",
        ),
        (["how do you spell", "the thing you boil water in"], "A kettle?", "K, E, T, T, L, E"),
        (["where was that scientist who came up with relativity born"], "Albert Einstein?", "Ulm"),
    ],
)
def test_the_word_goes_back_where_it_was_missing(house, turns, offer, after):
    assert house.says(*turns) == offer
    assert after in house.says("yes")


def test_a_reminder_can_do_without_the_word(house):
    reply = house("remind me at four this afternoon to get the, oh, the thing you drain pasta in")
    for _ in range(searching.MOST_WITH_A_WAY_OUT):
        reply = reply if "just as you said" in reply.text else house("no")
    assert "just as you said" in reply.text
    assert "the thing you drain pasta in at 4 o'clock" in house.says("yes")


@pytest.mark.parametrize(
    "text",
    [
        "remind me at four this afternoon to ring the man about the roof",
        "the man who came about the boiler was ever so nice",
        "who is the minister of local government in zimbabwe",
        "what's the name of my neighbour, the one with the dog",
    ],
)
def test_what_seeks_nothing_gets_no_guess(house, text):
    house(text)
    assert not house.state.pending.is_searching


def test_a_name_is_checked_in_the_graph_and_can_be_asked_about(chat_with, standard_actions):
    chat = chat_with(standard_actions)
    reply = chat("who's that actress, she was in The Sound of Music")
    assert reply.answers == [{"id": "Q161819", "label": "Julie Andrews"}]
    assert "Julie Andrews" in chat("is she still alive").text


def test_live_only_the_guessed_names_are_searched_for(hearout, live_home, wikidata):
    said = "what's his name, the scientist with the wild white hair, relativity"
    (reply,) = hearout("chat", "--json", stdin=f'{{"text": "{said}"}}').lines
    assert reply["answers"] == [{"id": "Q937", "label": "Albert Einstein"}]
    searched = [each.asked["search"] for each in wikidata.requests if "search" in each.asked]
    assert searched and all("Einstein" in each for each in searched)


def test_live_a_name_is_still_found_when_wikidata_is_down(hearout, live_home, wikidata):
    wikidata.faults["wbsearchentities"] = 503, {}, b"Down"
    assert hearout("chat", stdin="what's that place in Italy with all the canals").stdout.count(
        "Venice?"
    )


def test_live_a_clue_with_a_private_name_sends_nothing(chat_with, live_home, wikidata):
    (live_home / "notebook.yml").write_text("people: [{name: Doreen, relation: sister}]")
    chat = chat_with(Actions(load_settings()))
    chat("what's his name, that singer from Liverpool with the round glasses")
    assert wikidata.requests
    wikidata.reset()
    chat("no, Doreen loved him, he played the trumpet and it begins with A")
    assert chat.state.request.search.clues and not wikidata.requests
