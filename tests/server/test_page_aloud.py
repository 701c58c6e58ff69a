"""The kitchen screen, spoken to through a sound system and the browser's own microphone."""

import re
import time

import pytest

pytestmark = pytest.mark.realtime
in_chromium = pytest.mark.parametrize("tab", ["chromium"], indirect=True)


def timeline(page):
    page.js("document.querySelector('details').open = true")
    return page.until(lambda: page.text("#timeline"))


def test_a_spoken_question_is_kept_on_screen_and_repaired(page):
    page.listen()
    page.say(0.3, "Who was the father of")
    page.sees("#reply", "Of who?")
    assert "father of" in page.text("#heard") and page.text("#gap")
    page.sees("#status", "listening")
    page.check("repair")
    page.say("Elizabeth the second.")
    page.sees("#reply", "George VI")
    assert "Elizabeth II" in page.text("#source") and not page.text("#gap")
    assert "paused: unfinished" in timeline(page)
    page.press("Stop listening")
    page.sees("#status", "Press the button")


@in_chromium
def test_typing_finishes_a_spoken_question_and_holds_off_the_prompt(page):
    page.listen()
    page.say(0.3, "Who was the father of")
    for letter in "Elizabeth the second":
        page.find("#text").send_keys(letter)
        time.sleep(0.25)
    page.check("hearing")
    page.press("Send")
    page.sees("#reply", "George VI")
    assert re.search(r"father of\W+Elizabeth", page.text("#heard"))
    assert "repair" not in timeline(page)


def test_to_stop_listening_at_once_still_brings_the_reply(page):
    page.listen()
    page.say(0.3, "What is the capital of Peru?", 0.2)
    page.press("Stop listening")
    page.sees("#reply", "Lima")
    page.sees("#status", "Press the button")
    assert page.js("return played.reduce((a, b) => a + b, 0)") > 1
    page.listen()
    page.say(0.3, "Who was the father of", 0.2)
    page.press("Stop listening")
    page.sees("#reply", "Of who?")
    page.sees("#status", "Press the button")
    page.type("Elizabeth the second")
    page.sees("#reply", "George VI")


@in_chromium
def test_choices_and_a_timer_wait_after_hearout_has_stopped_waiting(serving, tab):
    with serving("--answer-wait-s", "1") as server:
        tab.visit(server.url).listen()
        tab.type("what does bank mean")
        tab.sees("#beside", "No hurry")
        tab.press("the financial institution")
        tab.sees("#reply", "accepts deposits")
        tab.type("set an egg timer for one second")
        tab.sees("#due", "Egg timer is done")
        tab.sees("#status", "talk over")
        tab.until(lambda: "idle" in timeline(tab).split("\n")[0])
        tab.press("I've got that")
        tab.sees("#reply", "Good.")
        assert not tab.text("#due")


def test_talking_over_a_reply_stops_it(page):
    page.listen()
    page.type("what can you do")
    page.until(lambda: page.js("return played.length"))
    # A browser's echo canceller muffles whatever is said before the reply has stopped.
    page.say(0.5, "I'm sorry, could you please tell me,", "What is the capital of Peru?")
    assert page.js("return hushed") and "interrupted" in timeline(page)
    page.sees("#reply", "Lima")


@in_chromium
def test_let_me_see_leaves_the_words_and_a_new_question_stands_apart(serving, tab):
    with serving("--slow-lookup-s", "0") as server:
        tab.visit(server.url).type("who was the father of")
        tab.sees("#reply", "Of who?")
        tab.listen()
        tab.js("""window.captions = [];
            const shown = (id) => document.getElementById(id).innerText.toLowerCase();
            new MutationObserver(() => captions.push(["heard", "adding", "reply"].map(shown)))
                .observe(document.getElementById("words"), {subtree: true, childList: true})""")
        tab.say(0.3, "What is the capital of Peru?")
        tab.sees("#reply", "Lima")
        tab.type("who wrote Pride and Prejudice")
        tab.sees("#reply", "Austen")
        assert "Let me see" in timeline(tab)
        captions = tab.js("return captions")
        assert any("father" in heard and "capital" in adding for heard, adding, _ in captions)
        for heard, _, reply in captions:
            assert heard and not ("father" in heard and "capital" in heard)
            assert "let me see" not in reply


@in_chromium
def test_a_long_time_holds_the_turn_for_longer_and_slows_the_voice(page):
    def spoken_s():
        page.sees("#reply", "Berlin")
        page.sees("#status", "talk over")
        page.sees("#status", "listening")
        return page.js("return played.splice(0).reduce((a, b) => a + b, 0)")

    page.listen()
    page.type("What is the capital of Germany?")
    usual_s = spoken_s()
    page.field("A long time").click()
    page.say(0.3, "What is the capital of", 5, "Germany?")
    assert spoken_s() > 1.05 * usual_s
    assert "repair" not in timeline(page)


@in_chromium
def test_it_listens_again_when_the_server_is_back(serving, tab):
    with serving() as first:
        for _ in range(3):  # each drops its socket
            tab.visit(first.url).listen()
    tab.sees("#notice", "lost touch")
    with serving("--port", str(first.port)):
        tab.sees("#status", "listening")
        assert not tab.text("#notice")
