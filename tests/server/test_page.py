"""The page in real Chromium, with a file as its microphone."""

import os
import wave
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 320, "height": 640}


@pytest.fixture
def opened(server, program, tmp_path, pcm):
    @contextmanager
    def opened(*spoken, **options):
        with wave.open(str(microphone := tmp_path / "microphone.wav"), "w") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(pcm(*spoken, 1))
        flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream",
                 f"--use-file-for-fake-audio-capture={microphone}%noloop"]  # fmt: skip
        with sync_playwright() as driver:
            browser = driver.chromium.launch(executable_path=program("chromium"), args=flags)
            page, problems = browser.new_page(**options), []
            page.on("pageerror", problems.append)
            page.on(
                "request", lambda r: r.url.startswith((server.url, "data:")) or problems.append(r)
            )
            page.goto(server.url)
            yield page
            assert problems == []

    return opened


def check(page, name):
    """Set SCREENSHOTS to a folder to keep a picture of each state."""
    assert (results := Axe().run(page)).violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


@pytest.mark.realtime
def test_a_spoken_question_is_kept_on_screen_and_repaired(opened):
    spoken = (1.5, "Who was the father of", 7, "Elizabeth the second.")
    with opened(*spoken, viewport={"width": 820, "height": 760}) as page:
        page.get_by_role("button", name="Start talking").click()
        expect(page.get_by_role("status")).to_have_text("I'm listening. Take your time.")
        expect(page.locator("#reply")).to_have_text("Of who?", timeout=20_000)
        expect(page.locator("#heard")).to_contain_text("father of")
        expect(page.locator("#gap")).to_be_visible()
        check(page, "repair")
        expect(page.locator("#reply")).to_contain_text("George VI", timeout=20_000)
        expect(page.locator("#gap")).to_be_hidden()
        expect(page.locator("#source")).to_contain_text("Elizabeth II")
        page.get_by_text("Timeline, for developers").click()
        expect(page.locator("#timeline")).to_contain_text("paused: unfinished")
        check(page, "answer")
        page.get_by_role("button", name="Stop listening").click()
        expect(page.get_by_role("status")).to_contain_text("Press the button")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_by_keyboard_on_a_phone_with_a_choice_to_tap(opened, scheme):
    with opened(viewport=PHONE, color_scheme=scheme) as page:
        expect(page.get_by_role("status")).to_contain_text("Press the button")
        for _ in range(2):
            page.keyboard.press("Tab")
        page.keyboard.type("what does bank mean\n")
        option = page.get_by_role("button", name="financial")
        expect(option).to_be_visible()
        check(page, f"choices-{scheme}")
        option.press("Enter")
        expect(page.locator("#reply")).to_contain_text("accepts deposits")
        page.get_by_label("Or type here").fill("<img src=x onerror=alert(1)> who wrote <b>it</b>")
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#heard")).to_contain_text("img")
        assert page.locator("main img, main b").count() == 0


@pytest.mark.realtime
def test_the_patience_control_holds_the_turn_for_longer(opened):
    with opened(1.5, "What is the capital of", 5, "Germany?") as page:
        page.get_by_label("A long time").check()
        page.get_by_role("button", name="Start talking").click()
        expect(page.locator("#reply")).to_contain_text("Berlin", timeout=25_000)
        expect(page.locator("#timeline")).not_to_contain_text("repair")


@pytest.mark.realtime
@pytest.mark.parametrize("is_listening", [False, True])
def test_a_timer_is_shown_and_spoken_and_stops_when_it_is_acknowledged(opened, is_listening):
    with opened(30) as page:
        page.evaluate("""() => {
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (...given) {
                window.playedSeconds = this.buffer.duration;
                start.apply(this, given);
            };
        }""")
        page.get_by_label("Or type here").fill("set an egg timer for two seconds")
        page.keyboard.press("Enter")
        expect(page.locator("#reply")).to_contain_text("egg timer for 2 seconds")
        if is_listening:
            page.get_by_role("button", name="Start talking").click()
        expect(page.locator("#reply")).to_contain_text("Your egg timer is done", timeout=20_000)
        page.wait_for_function("() => window.playedSeconds > 1")
        check(page, "reminder")
        page.get_by_role("button", name="Yes").click()
        expect(page.locator("#reply")).to_have_text("Good.")
