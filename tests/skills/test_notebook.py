import json
import stat

import pytest

from assistant.dialogue.reply import Kind
from assistant.errors import HearoutError
from assistant.household import memory

NOTEBOOK = """format: 1
name: [Peggy, Margaret]
Address: 4 Mill Lane, Harrogate
people:
  - name: Susan
    relation: daughter
    phone: 07700900123
    visits: on Tuesdays at two
  - name: Arthur
    relation: husband
    say: Arthur isn't here just now. You're safe at home.
  - name: Zebedee Quill
    relation: grandson
    phone:
  - name: Will
    relation: neighbour
notes:
  - Your glasses are usually on the windowsill.
  - Bin day: Thursday
answers:
  - ask: [I want to go home, Is my mother still alive?]
    say: You're safe here, Peggy.
"""
ARTHUR = "Arthur isn't here just now. You're safe at home."
NOT_THERE = ("I don't have that written down.", "I can't find exactly that, but")


@pytest.fixture
def peggy(house):
    return house.with_notebook(NOTEBOOK)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["what's my daughter's name"], "Susan is your daughter."),
        (["when is my daughter coming"], "Susan visits on Tuesdays at two."),
        (["who is Susan", "what's her number"], "Susan's phone number is 07700900123."),
        (["who is coming today"], "Susan visits on Tuesdays at two."),
        (["where's my husband"], ARTHUR),
        (["is Arthur dead"], ARTHUR),
        (["please ring my husband"], ARTHUR),
        (["I want to go home"], "You're safe here, Peggy."),
        (["is my mum alive"], "You're safe here, Peggy."),
        (["where do I live"], "You live at 4 Mill Lane, Harrogate."),
        (["what's my name"], "Your name is Peggy."),
        (["I can't find my specs"], "Your glasses are usually on the windowsill."),
        (["when is bin day"], "Bin day: Thursday."),
    ],
)
def test_the_carers_entries_are_given_in_their_own_words(peggy, turns, reply):
    assert peggy.says(*turns) == reply


@pytest.mark.parametrize(
    "asked",
    [
        "where are my sunglasses",
        "where are my car keys",
        "what is my phone number",
        "when is my son coming",
        "when is Zebedee coming",
        "where is my purse",
        "is my father still alive",
    ],
)
def test_a_near_miss_is_not_guessed(peggy, asked):
    reply = peggy("remember that my house keys are next to my purse", asked)
    assert reply.kind is Kind.UNKNOWN and reply.text.startswith(NOT_THERE)


def test_a_note_is_kept_heard_replaced_and_forgotten(peggy):
    said = peggy.says("Remember that my glasses are in the", "um, top drawer")
    assert said == "I'll remember that your glasses are in the top drawer."
    peggy.restart()
    peggy.set_clock("2026-03-25 09:00")
    assert "yesterday that your glasses are in the top drawer" in peggy.says("where are my glasses")
    peggy("make a note that I've put my glasses in my coat")
    assert peggy.says("where did I put my glasses").endswith(
        "you've put your glasses in your coat."
    )
    assert "top drawer" in peggy.says("what have you got written down")
    peggy("forget about my glasses")
    assert "glasses" not in (path := peggy.folder / memory.FILE).read_text()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "can't take it out" in peggy.says("forget about my glasses")


def test_forgetting_everything_takes_a_yes(house):
    house("remember that the gate code is 4 4 7 1", "forget everything", "no")
    assert "4 4 7 1" in house.says("what is the gate code")
    assert "haven't asked me" in house.says("forget everything", "yes", "read my notes")


def test_a_remark_is_not_kept(house):
    house("my glasses are in the drawer", "I used to be a nurse")
    assert not (house.folder / memory.FILE).exists()


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (["take off milk and put on bread"], "jam and bread"),
        (["add honey to the shopping list, and take the jam off"], "milk and honey"),
        (["take milk off the list", "and put on a turnip"], "jam and a turnip"),
        (["and take the jam off"], "milk"),
        (
            ["put hot cross buns on the list", "and tick spray"],
            "milk, jam, hot cross buns and tick spray",
        ),
    ],
)
def test_each_change_to_a_list_goes_by_its_own_verb(house, turns, left):
    house("put milk and jam on the shopping list", *turns)
    assert house.says("what's on my shopping list") == f"Your shopping list has {left}."


def test_lists(house):
    house("put milk and tea bags on the shopping list", "and eggs", "no, bread")
    house("add the ironing to my to-do list")
    assert house.says("add milk to my grocery list") == "Your shopping list already has milk."
    assert (
        house.says("what's on my shopping list")
        == "Your shopping list has milk, tea bags and bread."
    )
    assert "doesn't have butter" in house.says("take butter off the shopping list")
    assert (
        house.says("take the milk off the shopping list", "is milk on the shopping list")[:3]
        == "No,"
    )
    assert house.says("what lists do I have") == "You have a shopping list and a to-do list."


def test_its_names_are_never_sent_anywhere(hearout, live_home, wikidata):
    (live_home / "notebook.yml").write_text(NOTEBOOK, "utf-8")
    turns = [
        "how old is Zebedee",
        "where was he born",
        "phone Zebedee",
        "is zebedee diabetic",
        "is zebedee quill older than einstein",
        "who was the father of",
        "Susan",
        "Zebedee was here yesterday",
        "what is he famous for",
        "remember that my cleaner is called Oonagh",
        "who is Oonagh married to",
        "what will be the capital of peru",
    ]
    lines = "".join(json.dumps({"text": each}) + "\n" for each in turns)
    hearout("chat", "--json", stdin=lines)
    hearout("explain", stdin="where was Zebedee born\n")
    sent = repr(wikidata.requests).lower()
    assert "peru" in sent and not [e for e in ("zebed", "quill", "susan", "oonagh") if e in sent]


def test_a_famous_bearer_of_a_first_name_is_still_looked_up(house):
    (house.folder / "notebook.yml").write_text(
        "people:\n  name: Albert\n  relation: brother\n  say: Hush."
    )
    assert "Ulm" in house.says("where was albert einstein born")
    assert house.says("where was albert born") == "Hush."


def test_a_slip_in_the_file_is_named_and_the_last_good_one_stays(peggy, caplog):
    assert peggy.says("where's my husband") == ARTHUR
    (peggy.folder / "notebook.yml").write_text(NOTEBOOK.replace("relation: daughter", "age: 50"))
    assert peggy.says("where's my husband") == ARTHUR and "people > 1 > age" in caplog.text
    with pytest.raises(HearoutError, match="people > 1 > age: unknown key"):
        peggy.restart()


@pytest.mark.parametrize("relation", ["Daughter.", "her daughter", "Your daughter"])
def test_an_entry_that_is_written_as_a_sentence_still_fits_the_reply(house, relation):
    person = f"{{name: Susan., relation: {relation}, visits: On Tuesdays.}}"
    house.with_notebook(f"name: Peggy.\npeople: {person}")
    assert house.says("who is Susan") == "Susan is your daughter."
    assert house.says("when is my daughter coming") == "Susan visits on Tuesdays."
    assert house.says("what's my name") == "Your name is Peggy."


def test_my_son_may_be_the_carers_and_is_not_guessed_at(house):
    with pytest.raises(HearoutError, match=r"relation: .*may mean you or them"):
        house.with_notebook("people: {name: Tom, relation: My son}").restart()
