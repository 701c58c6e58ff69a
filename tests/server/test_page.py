"""The kitchen screen, typed to and tapped, in Chromium and in Firefox."""

import os
import signal
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import requests
from browsing import MAGNIFIED_PHONE, PHONE
from selenium.webdriver import ActionChains, Keys

from assistant.household.entries import Reminder
from assistant.household.memory import Memory

in_chromium = pytest.mark.parametrize("tab", ["chromium"], indirect=True)
CHOICE = "what is the population of fairview"


def remind(home, zone, **reminders):
    memory, now = Memory(home), datetime.now(ZoneInfo(zone)).replace(tzinfo=None)
    draft = memory.draft()
    for what, minutes in reminders.items():
        at = now + timedelta(minutes=minutes)
        draft.put(Reminder(what=what.replace("_", " "), link="to", at=at))
    memory.change(draft.changes)


@pytest.fixture(scope="module")
def morning(serving, new_home):
    """A server whose home is wherever it is now between nine and ten in the morning."""
    hours = (9 - datetime.now(ZoneInfo("UTC")).hour + 11) % 24 - 11
    zone = f"Etc/GMT{-hours:+}"
    with serving(home=new_home(f"time_zone: {zone}\n")) as running:
        running.zone = zone
        yield running


def test_at_rest_it_shows_the_homes_day_and_what_comes_next(morning, tab):
    (morning.home / "memory.json").unlink(missing_ok=True)
    tab.visit(morning.url).sees("#part", "morning")
    tab.check("rest-empty")
    remind(morning.home, morning.zone, ring_Susan=240, take_your_tablets=120, put_the_bins_out=1440)
    tab.sees("#coming li", "Take your tablets")
    now = datetime.now(ZoneInfo(morning.zone))
    assert (tab.text("#part"), tab.text("#date")) == (f"{now:%A} morning", f"{now.day} {now:%B %Y}")
    tab.until(lambda: tab.text("#time") == f"{datetime.now(now.tzinfo):%I:%M}".lstrip("0"))
    assert "Ring Susan" in tab.text("#coming") and "bins" not in tab.text("#coming")
    tab.sees("#status", "Touch the screen")
    tab.find("#time").click()
    tab.sees("#status", "Press the button")
    order = {"text": "set an egg timer for four minutes"}
    requests.post(f"{morning.url}/api/chat", json=order, timeout=60)
    tab.sees("#timers", "Egg timer")
    first = tab.text("[role=timer]")
    tab.until(lambda: "3:00" < tab.text("[role=timer]") < first)
    tab.check("rest")
    tab.resize(PHONE)
    tab.check("rest-phone")


def test_a_reminder_is_shown_and_spoken_and_outlasts_a_reload(server, page):
    page.find("#time").click()
    remind(server.home, "Europe/London", take_your_tablets=-0.1)
    page.sees("#due", "Take your tablets")
    page.until(lambda: page.js("return played[0] > 1"))
    page.check("reminder")
    page.driver.refresh()
    page.press("I've got that")
    page.sees("#reply", "Good.")
    assert not page.text("#due")
    page.type("have I taken my tablets")
    page.sees("#reply", "you answered the reminder")


@in_chromium
def test_a_reminder_does_not_take_the_place_of_the_question(server, page):
    page.type("who was the father of")
    page.sees("#reply", "Of who?")
    remind(server.home, "Europe/London", take_your_tablets=-0.1)
    requests.post(f"{server.url}/api/due", json={"conversation": "another room"}, timeout=60)
    page.sees("#due", "Take your tablets")
    page.check("reminder-and-question")
    page.press("I've got that")
    page.sees("#beside", "Good.")
    page.type("Elizabeth the second")
    page.sees("#reply", "George VI")


def test_the_question_outlasts_a_reload_and_a_restart(serving, tab):
    with serving() as first:
        tab.visit(first.url).type("Who was the father of")
        tab.sees("#reply", "Of who?")
        tab.driver.refresh()
        tab.sees("#heard", "Who was the father of")
        assert tab.text("#gap") and tab.text("#reply") == "Of who?"
    tab.sees("#notice", "lost touch")
    tab.press("Start talking")
    tab.button("Start talking")
    assert "microphone" not in tab.text("#controls")
    tab.type("Elizabeth the second")
    tab.until(lambda: tab.find("#text").get_property("value") == "Elizabeth the second")
    tab.check("server-down")
    with serving("--port", str(first.port)):
        tab.until(lambda: "lost touch" not in tab.text("#notice"))
        tab.press("Send")
        tab.sees("#reply", "George VI")
        assert tab.text("#heard").lower() == "who was the father of elizabeth the second"


@in_chromium
def test_a_choice_outlasts_the_conversations_being_forgotten(serving, new_home, tab):
    with serving(home=new_home("idle_s: 1\n")) as server:
        tab.visit(server.url).type(CHOICE)
        tab.button("Ohio")
        tab.until(lambda: not requests.get(f"{server.url}/health").json()["conversations"])
        tab.press("Ohio")
        tab.sees("#reply", "population of Fairview")


@in_chromium
def test_a_server_that_hangs_is_reported_and_found_again(server, page):
    os.kill(server.pid, signal.SIGSTOP)
    try:
        page.sees("#notice", "lost touch")
    finally:
        os.kill(server.pid, signal.SIGCONT)
    page.sees("#status", "Press the button")
    assert not page.text("#notice")


@pytest.mark.parametrize("gap_s", [0, 0.3])
def test_a_choice_that_is_tapped_twice_gets_one_answer(page, gap_s):
    page.type(CHOICE)
    ActionChains(page.driver).click(page.button("Ohio")).pause(gap_s).click().perform()
    page.sees("#reply", "population of Fairview")
    time.sleep(1)
    page.find("summary").click()
    page.sees("#timeline", "answer:")
    assert page.text("#timeline").count("reply") == 2
    assert page.text("#talk").strip() == "Start talking"


def test_choices_stay_after_hang_on_and_typing_goes_on_after_one_is_chosen(page):
    ActionChains(page.driver).send_keys(
        Keys.TAB, Keys.TAB, "what does bank mean", Keys.ENTER
    ).perform()
    page.button("the financial institution")
    page.type("hang on")
    page.sees("#beside", "Take your time")
    page.check("choices")
    page.button("the financial institution").send_keys(Keys.ENTER)
    page.sees("#reply", "accepts deposits")
    ActionChains(page.driver).send_keys("who wrote Pride and Prejudice", Keys.ENTER).perform()
    page.sees("#reply", "Jane Austen")
    assert page.text("#talk").strip() == "Start talking"
    page.check("answer")


def test_the_candidates_for_a_lost_word_are_buttons(page):
    page.type("what's the word for the thing you cook in")
    page.sees("#others", "one of these")
    page.check("finding")
    word = page.text("#guesses button")
    assert word.lower() not in page.text("#reply").lower()
    page.press(word)
    page.until(lambda: not page.text("#choices"))
    assert word.split()[-1].lower() in page.text("#reply").lower()


def test_a_new_question_is_not_captioned_as_the_end_of_the_old_one(page):
    page.type("who was the father of")
    page.sees("#reply", "Of who?")
    page.type("what is the capital of Peru")
    page.sees("#reply", "Lima")
    assert (page.text("#heard"), page.text("#gap")) == ("what is the capital of Peru", "")
    page.type("who was the father of")
    page.press("Never mind")
    page.until(lambda: not page.text("#gap"))
    page.type("<img src=x onerror=alert(1)> who wrote <b>it</b>")
    page.sees("#heard", "<img")
    assert not page.js("return document.querySelectorAll('main img, main b').length")


@pytest.mark.parametrize("size", [PHONE, (590, 410), MAGNIFIED_PHONE], ids=str)
def test_on_a_small_or_magnified_screen_whatever_is_new_is_in_sight(server, page, size):
    page.resize(size)
    for asked, part in ((CHOICE, "which"), ("who was the father of Elizabeth II", "George VI")):
        page.type(asked)
        page.sees("#reply", part)
        assert page.is_in_sight("#reply")
        page.check(f"small-{size[0]}-{part[:5]}")
    page.js("""navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error());
        scrollTo(0, 0); document.getElementById("talk").click()""")
    page.sees("#notice", "microphone")
    assert page.is_in_sight("#notice")
    page.check(f"small-{size[0]}-error")
    remind(server.home, "Europe/London", take_your_tablets=-0.1)
    page.sees("#due", "tablets")
    assert page.is_in_sight("#due")
    page.check(f"small-{size[0]}-reminder")


@in_chromium
def test_in_the_dark(server, page):
    dark = [{"name": "prefers-color-scheme", "value": "dark"}]
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": dark})
    page.check("dark-rest")
    remind(server.home, "Europe/London", take_your_tablets=-0.1)
    page.sees("#due", "tablets")
    page.type(CHOICE)
    page.button("Ohio")
    page.check("dark-choices")
    page.visit(f"{server.url}/care").button("Check the speaker")
    page.check("dark-care")


@pytest.fixture(scope="module")
def locked(serving):
    with serving("--token", "a+b/c=100% é") as running:
        yield running


def test_it_asks_for_the_token_in_plain_words(locked, tab):
    tab.visit(locked.url).sees("#lock", "needs its password")
    assert "Start talking" not in tab.text("body") and "isn't" not in tab.text("body")
    tab.fill("Password", f"wrong{Keys.ENTER}")
    tab.sees("#lock", "That isn't the password")
    tab.check("password")
    tab.fill("Password", f"a+b/c=100% é{Keys.ENTER}")
    tab.type("who wrote Pride and Prejudice")
    tab.sees("#reply", "Austen")
    tab.visit(f"{locked.url}/care").button("Check the speaker")


def test_a_token_after_the_address_needs_no_reload(locked, tab):
    tab.visit(f"{locked.url}/care").sees("#lock", "needs its password")
    tab.visit(locked.url).sees("#lock", "needs its password")
    tab.js("location.hash = 'token=a+b/c=100%25 é'")
    tab.listen()
    assert "token" not in tab.driver.current_url


def test_a_question_typed_before_the_page_has_its_wording_is_answered(server, tab):
    tab.before_each_page("""() => {
        const {fetch} = window, held = new Promise((resolve) => window.release = resolve);
        window.fetch = async (address, ...more) => {
            if (`${address}`.endsWith("wording.json")) await held;
            return fetch(address, ...more);
        };
    }""")
    tab.visit(server.url).type("who wrote Pride and Prejudice")
    tab.js("release()")
    tab.sees("#reply", "Austen")
    assert not tab.field("Or type here").get_property("value")


def test_it_works_with_storage_blocked(server, tab):
    tab.before_each_page("""() => {
        for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name,
            {get() { throw new DOMException("Blocked", "SecurityError"); }});
    }""")
    tab.visit(server.url).sees("#status", "Press the button")
    tab.field("A long time").click()
    tab.type("who wrote Pride and Prejudice")
    tab.sees("#reply", "Austen")
    assert tab.field("A long time").is_selected()


@in_chromium
def test_an_answer_gives_way_to_the_clock_but_a_question_waits(page):
    later = "const now = Date.now; Date.now = () => now() + 4 * 60_000"
    page.type("who wrote Pride and Prejudice")
    page.sees("#reply", "Austen")
    page.js(later)
    page.until(lambda: page.js("return document.body.dataset.scene") == "rest")
    page.type("who was the father of")
    page.sees("#reply", "Of who?")
    page.js(later)
    time.sleep(0.6)
    assert page.text("#reply") == "Of who?"
