"""The carer's page in both browsers, and its routes. Whatever is saved takes effect at once."""

import base64
import json
from datetime import date, timedelta

import pytest
import requests
from browsing import MAGNIFIED_PHONE
from selenium.webdriver.support.select import Select

from assistant.settings import load_settings

in_chromium = pytest.mark.parametrize("tab", ["chromium"], indirect=True)
OWN = "# Mum's laptop\npatience_s: 4   # she needs it\n"
MARKUP = '<img src=x onerror=alert(1)> {name}: "#1" & yes'
CALENDAR = """BEGIN:VCALENDAR
BEGIN:VEVENT
UID:1
SUMMARY:The dentist
DTSTART:{day:%Y%m%d}T143000
DESCRIPTION:{padding}
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture(scope="module")
def lasting_server(serving, new_home):
    with serving(home=new_home(OWN)) as running:
        yield running


@pytest.fixture
def care(server, tab):
    tab.visit(f"{server.url}/care").button("Check the speaker")
    return tab


def ask(server, route, body=None, **more):
    method = "GET" if body is None and not more.get("data") else "POST"
    return requests.request(method, f"{server.url}/api/{route}", json=body, timeout=120, **more)


def says(server, text):
    return ask(server, "chat", {"text": text, "conversation": text[:50]}).json()["text"]


def saved(server):
    return load_settings(server.home / "config.yml")


def test_whom_to_contact_is_saved_beside_the_comments_used_and_tried(server, care, inbox):
    phone = f"+44770090012{len(care.driver.name)}"
    care.check("care")
    care.fill("Whom to contact", "Susan")
    care.fill("Their phone number", phone)
    Select(care.field("Home country")).select_by_visible_text("United Kingdom")
    care.fill("Address for a message", inbox.address)
    care.press("Save, and hear its reply to “Help me”")
    care.sees("#help .outcome", f"Susan on {phone}")
    assert "999" in care.text("#help .outcome") and care.js("return played[0] > 3")
    care.check("care-help")
    assert phone in says(server, "what is the emergency number")
    assert OWN in (server.home / "config.yml").read_text()
    assert (saved(server).carer_phone, saved(server).notify) == (phone, (inbox.address,))
    assert inbox.address not in ask(server, "care/settings").text and not inbox.messages
    care.press("Send a test message")
    care.sees("#help .outcome", "has gone")
    assert "Nobody has called for help" in inbox.messages[0]["message"]
    care.press("Remove the address")
    care.sees("#help .outcome", "removed")
    assert saved(server).notify is None


def test_the_notebook_is_written_tried_and_stays_text(server, care):
    care.fill("Their names", "Peggy, Margaret")
    care.fill("Notes", "Your glasses are usually on the windowsill.", "#own")
    care.press("Add a person")
    for label, text in (("Name", "Susan"), ("Who they", "daughter"), ("Phone", "07700900123")):
        care.fill(label, text, "#people")
    care.press("Add an answer")
    care.fill("When they say", "When am I going home?")
    care.fill("Hearout replies", MARKUP)
    care.fill("A question to try", "Where are my glasses?")
    care.press("Save, and ask it")
    care.sees("#notebook .outcome", "windowsill")
    care.check("care-notebook")
    assert "07700900123" in says(server, "what is Susan's phone number")
    care.driver.refresh()
    assert care.field("Hearout replies").get_property("value") == MARKUP
    care.resize(MAGNIFIED_PHONE)
    care.check("care-small")
    care.press("Remove this person")
    care.press("Save", "#notebook")
    care.sees("#notebook .outcome", "Saved")
    assert "Susan" not in (server.home / "notebook.yml").read_text()
    care.visit(server.url).type("When am I going home?")
    care.sees("#reply", MARKUP)


def test_reminders_are_added_imported_heard_and_removed(server, care, hearout, tmp_path):
    care.fill("What", MARKUP, "#reminders")
    care.js("arguments[0].value = '08:00'", care.field("Time"))
    Select(care.field("How often")).select_by_visible_text("Every day")
    care.press("Add the reminder")
    care.sees("#reminders .outcome", "every day at 8 o'clock in the morning")
    (calendar := tmp_path / "visits.ics").write_text(
        CALENDAR.format(day=date.today() + timedelta(9), padding="long " * 40_000)
    )
    care.find("#calendar").send_keys(str(calendar))
    care.sees("#kept", "The dentist")
    listed = hearout("reminders", "list", "--json", home=server.home).lines
    assert [each["what"] for each in listed] == [MARKUP, "The dentist"]
    care.press("Hear it")
    care.sees("#reminders .outcome", f"This is your reminder to {MARKUP}")
    care.press("Remove")
    care.press("Yes, remove it")
    care.sees("#reminders .outcome", "Removed")
    assert "img" not in care.text("#kept") and not care.js("return document.images.length")
    care.check("care-reminders")


@in_chromium
def test_the_voice_is_tried_before_it_is_saved_and_patience_reaches_the_screen(server, care):
    def sample_s():
        care.press("Hear this voice")
        return care.until(lambda: care.js("return played.pop()"))

    usual_s = sample_s()
    care.js("arguments[0].value = 100", care.field("Speed"))
    assert sample_s() > 1.15 * usual_s and saved(server).words_per_minute == 155
    care.press("Save", "#voice")
    care.sees("#voice .outcome", "Saved")
    sound = base64.b64decode(ask(server, "care/try", {}).json()["sound"])
    assert len(sound) / 32_000 > 1.15 * usual_s and saved(server).words_per_minute == 100
    care.fill("Words to wake it", "123")
    care.press("Save", "#patience")
    care.sees("#patience .outcome", "Words to wake it: should be")
    care.check("care-voice")
    care.fill("Words to wake it", "")
    care.field("A long time").click()
    care.press("Save", "#patience")
    care.sees("#patience .outcome", "Saved")
    care.visit(server.url).until(care.field("A long time").is_selected)
    care.field("Not long").click()
    ask(server, "care/settings", {"settings": {"preset": "normal", "words_per_minute": 155}})
    care.until(care.field("A while").is_selected)


@pytest.mark.realtime
def test_the_microphone_and_the_wait_are_tried_and_nothing_is_done(server, care):
    care.press("Check the microphone")
    care.sees("#sound .outcome", "Say:")
    care.say(0.3, "Put butter on the shopping list.")
    care.sees("#sound .outcome", "The microphone works")
    care.check("care-microphone")
    assert not (server.home / "memory.json").exists()
    care.press("Try the wait")
    care.sees("#patience .outcome", "and then nothing")
    care.say(0.3, "What is the capital of")
    care.sees("#patience .outcome", "seconds, and then said: “Of wh")


@pytest.mark.realtime
@in_chromium
def test_a_screen_that_is_listening_takes_up_a_change(server, page):
    page.listen()
    # It starts to listen afresh too quickly for a poll to be sure of seeing that.
    page.js("""const line = document.getElementById("status");
        new MutationObserver(() => window.hasRestarted ||= line.textContent.includes("One moment"))
            .observe(line, {subtree: true, childList: true, characterData: true})""")
    ask(server, "care/settings", {"settings": {"wake_phrase": "hey computer"}})
    try:
        page.until(lambda: page.js("return window.hasRestarted"))
        page.sees("#status", "Say “hey computer” first")
        page.say(
            0.3, "Who wrote Pride and Prejudice?", 2, "Hey computer, what is the capital of Peru?"
        )
        page.sees("#reply", "Lima")
        page.find("summary").click()
        page.sees("#timeline", "Lima")
        assert "Austen" not in page.text("#timeline")
    finally:
        ask(server, "care/settings", {"settings": {"wake_phrase": None}})


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("settings", {"settings": {"endpoint": "http://127.0.0.1:1/"}}, "cannot be changed"),
        ("settings", {"settings": {"voice": "piper:xx_XX-any-low"}}, "no such voice"),
        ("settings", {"settings": {"words_per_minute": 5}}, "words_per_minute"),
        ("settings", {"settings": {"carer_name": "Jo", "notify": "nowhere"}}, "Apprise"),
        ("notebook", {"notebook": {}, "version": "old"}, "changed somewhere else"),
        ("reminders", {"what": "x", "link": "to", "repeat": "once", "day": "2001-01-01",
                       "at": "08:00"}, "already gone"),
        ("calendar?name=a.ics", "not a calendar", "a.ics is not"),
    ],
)  # fmt: skip
def test_what_cannot_be_used_is_refused_with_its_cause_and_changes_nothing(
    server, route, body, cause
):
    def everything():
        files = [each.read_bytes() for each in server.home.glob("*.yml")]
        return files, ask(server, "care/settings").json(), ask(server, "care/reminders").json()

    before, reply = everything(), ask(server, f"care/{route}", body)
    assert (reply.status_code, cause in reply.json()["error"]) == (400, True), reply.text
    assert everything() == before


@pytest.mark.parametrize(
    ("repeat", "when"),
    [
        ("once", "Saturday 31 January 2099"),
        ("weekdays", "starting Monday 2 February 2099"),
        ("weekly", "Every Saturday"),
        ("monthly", "Every month on the 31st"),
        ("yearly", "Every year on 31 January"),
    ],
)
def test_a_reminder_is_given_back_in_full(server, repeat, when):
    new = {"link": "to", "what": "to ring Susan.", "day": "2099-01-31", "at": "14:30"}
    text = ask(server, "care/reminders", new | {"repeat": repeat}).json()["text"]
    assert when in text and "2:30 in the afternoon" in text and text.endswith("you to ring Susan.")


def test_a_notebook_that_was_written_by_hand_keeps_its_comments(server):
    (path := server.home / "notebook.yml").write_text(
        "# Ask Susan\nName: Peggy\npeople:\n  - name: Susan   # rings daily\n"
        "    phone: +447700900123\n  - name: Tom\n"
    )
    pages = ask(server, "care/notebook").json()
    pages["notebook"]["people"][1]["relation"] = "son"
    pages["notebook"]["notes"] = ["Bins: Tuesday"]
    before = path.read_text()
    assert ask(server, "care/notebook", pages).json()["notebook"] == pages["notebook"]
    assert path.read_text().startswith(before)


def test_it_has_the_servers_guards_and_respects_skills(serving, new_home):
    home = new_home("skills: [facts]\n")
    (home / "notebook.yml").write_text("address: 4 Mill Lane")
    with serving("--token", "a long secret", home=home) as server:
        known = {"Authorization": "Bearer a long secret"}
        change = {"settings": {"carer_name": "Mallory"}}
        for route, body in (("care/settings", change), ("care/notebook", None),
                            ("care/calendar", "x"), ("screen/today", None)):  # fmt: skip
            assert ask(server, route, body).status_code == 401
            foreign = known | {"Origin": "https://elsewhere.example"}
            assert ask(server, route, body, headers=foreign).status_code == 403
        assert "leaves out" in ask(server, "care/notebook", headers=known).json()["error"]
        assert "Mallory" not in json.dumps(ask(server, "care/settings", headers=known).json())
