"""The README's conversations, checked word for word."""

import re
from pathlib import Path

from room import Room

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
OPENING, WITH_A_GRAPH = re.findall(r"```\n(you .*?)```", README, re.DOTALL)


def played(conversation, reply_to):
    lines = re.findall(r"^you +(.*)", conversation, re.MULTILINE)
    return "".join(f"you      {e}\nhearout  {reply_to(e.removesuffix(' ...'))}\n" for e in lines)


def test_the_opening_conversation_is_what_a_newcomer_hears(assistant, say):
    room = Room(assistant, say)
    assert played(OPENING, lambda said: room.until_quiet().ask(2.5, said).reply.text) == OPENING


def test_the_other_is_what_the_slice_of_wikidata_gives(standard_actions, chat_with):
    chat = chat_with(standard_actions)
    assert played(WITH_A_GRAPH, lambda said: chat(said).text) == WITH_A_GRAPH
