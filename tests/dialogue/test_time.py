"""What holds now, on the made-up items of the development data."""

import os
import time

import pytest
from homes import actions_at

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def made_up_home(tmp_path_factory, shared, hearout):
    folder = tmp_path_factory.mktemp("made-up")
    (folder / "config.yml").write_text("offline: true\n")
    items = shared / "wikidata" / "samples" / "made_up_edge_cases.json.gz"
    assert hearout("kb", "import", items, home=folder).returncode == 0
    return folder


@pytest.fixture(scope="module")
def actions(made_up_home):
    return actions_at(made_up_home)


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("who is the head of government of zandovia", "is Boris Keel.", "Prewitt"),
        ("who is the head of government of quellmark", "is Carl Yardley.", "Prewitt"),
        ("who is the head of government of vostrania", "is Derek Stroud.", "Prewitt"),
        ("who is the head of government of ostravel", "is Boris Keel.", "Yardley"),
        ("who is the head of government of drumland", "was Ambrose Fitch", " is "),
        ("who is judith amsel married to", "is married to Boris Keel.", "Prewitt"),
        ("who is irene holloway married to", "that has ended", "is married"),
        ("is judith amsel still married to alan prewitt", "No, not any more.", "Yes"),
        ("is judith amsel married to boris keel", "Yes", "Prewitt"),
        ("who was judith amsel married to before boris keel", "Alan Prewitt before", "after"),
        ("who was the second husband of judith amsel", "Boris Keel", "Prewitt"),
        ("how long was judith amsel married to alan prewitt", "about 6 years", "Keel"),
        ("what is the population of marlowick", "250,000, as of 2021", "90,000"),
        ("what is the most populous city in zandovia", "Marlowick", "Dunhallow"),
        ("what is the second most populous city in zandovia", "Dunhallow", "Marlowick"),
        ("is greta solm still alive", "As far as I know, yes", "1940"),
        ("is silas morrow alive", "No, Silas Morrow has died", "years old"),
        ("is ezra tunnick alive", "I can't say for sure", "years old"),
        ("how old is ezra tunnick", "I don't know the age", "years old"),
        ("how old is aldric vane", "I don't know the age", "years old"),
        ("when was jorg fenster born", "in about 1510", "1568"),
        ("when was thusa velleda born", "the 1st century BCE", "2nd"),
        ("when was kleon aristes born", "428 BCE", "429"),
        ("how much higher is mount sellick than mount harrow", "Mount Sellick is", "5,000"),
    ],
)
def test_time(actions, chat_with, question, said, unsaid):
    text = chat_with(actions)(question).text
    assert said in text and unsaid not in text, text


def test_an_office_holder_from_an_old_import_is_dated(made_up_home, chat_with):
    long_ago = time.mktime((2024, 3, 15, 12, 0, 0, 0, 0, 0))
    os.utime(made_up_home / "graph" / "current.json", (long_ago, long_ago))
    chat = chat_with(actions_at(made_up_home))
    assert "as of March 2024" in chat("who is the head of government of zandovia").text
    assert "as of" not in chat("when was kleon aristes born").text
