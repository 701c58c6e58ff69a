"""Chromium and Firefox through WebDriver, in a room whose sound is PulseAudio's."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from importlib.resources import files

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

TABLET, PHONE, MAGNIFIED_PHONE = (1180, 820), (320, 640), (160, 320)
_AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
# Notes the page's failures, and the length of each sound that it plays or cuts short.
_WATCH = """() => {
    Object.assign(window, {problems: [], played: [], hushed: 0});
    const note = (event) => problems.push(`${event.message ?? event.reason ?? event.blockedURI}`);
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, note);
    const source = AudioBufferSourceNode.prototype, {start, stop} = source;
    source.start = function (...given) {
        played.push(this.buffer.duration);
        start.apply(this, given);
    };
    source.stop = function () { hushed++; stop.call(this); };
}"""


@contextmanager
def sound_system():
    """Gives the variables that lead a program to it. Browsers will not record from a monitor."""
    modules = [
        "module-native-protocol-unix",
        "module-null-sink sink_name=speaker norewinds=1",
        "module-null-sink sink_name=room norewinds=1",
        "module-remap-source source_name=microphone master=room.monitor",
    ]
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        variables = os.environ | {
            "XDG_RUNTIME_DIR": folder,
            "XDG_CONFIG_HOME": folder,
            "PULSE_RUNTIME_PATH": folder,
            "PULSE_SERVER": f"unix:{folder}/native",
        }
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--log-level=0"]
        with subprocess.Popen([*command, *(f"--load={e}" for e in modules)], env=variables) as run:
            try:
                for choice in ("set-default-source microphone", "set-default-sink speaker"):
                    while subprocess.run(
                        ["pactl", *choice.split()], env=variables, capture_output=True
                    ).returncode:
                        assert run.poll() is None
                        time.sleep(0.1)
                yield variables
            finally:
                run.terminate()


def launch(name, program, variables):
    """Neither browser can look up a name, so neither reaches anything but loopback."""
    if name == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in ("headless", "no-sandbox", "use-fake-ui-for-media-stream",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):  # fmt: skip
            options.add_argument(f"--{flag}")
        service = webdriver.ChromeService(program("chromedriver"), env=variables)
    else:
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.add_argument("-headless")
        options.set_preference("media.navigator.permission.disabled", True)
        options.set_preference("media.navigator.streams.fake", False)
        options.set_preference("network.dns.disabled", True)
        service = webdriver.FirefoxService(program("geckodriver"), env=variables)
    options.enable_bidi = True
    return (webdriver.Chrome if name == "chromium" else webdriver.Firefox)(options, service)


class Tab:
    """What a person can do with a page, and see on it."""

    def __init__(self, driver, variables, pcm):
        self.driver, self._variables, self._pcm = driver, variables, pcm
        self._first, self._pressed_at = driver.current_window_handle, 0
        driver.switch_to.new_window("tab")
        self.before_each_page(_WATCH)
        self.resize(TABLET)

    def close(self):
        problems = self.js("return window.problems")
        self.js("try { localStorage.clear() } catch {}")
        self.driver.browsing_context.close(self.driver.current_window_handle)
        self.driver.switch_to.window(self._first)
        assert not problems, problems

    def before_each_page(self, function):
        self.driver.script.add_preload_script(
            function_declaration=function, contexts=[self.driver.current_window_handle]
        )

    def resize(self, size):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle,
            viewport={"width": size[0], "height": size[1]},
        )

    def visit(self, url):
        self.driver.get(url)
        return self

    def js(self, script, *given):
        return self.driver.execute_script(script, *given)

    def until(self, is_so, timeout_s=40):
        deadline = time.monotonic() + timeout_s
        while True:
            try:
                if found := is_so():
                    return found
            except StaleElementReferenceException:
                pass
            assert time.monotonic() < deadline, " | ".join(self.text("body").split("\n"))
            time.sleep(0.05)

    def text(self, selector):
        """Only what is displayed, as it was written. While a page loads, Firefox gives None."""
        shown = self.js(
            """const found = document.querySelector(arguments[0]);
            if (!found?.checkVisibility()) return "";
            return found.children.length ? found.innerText : found.textContent""",
            selector,
        )
        return shown or ""

    def sees(self, selector, part):
        self.until(lambda: part.lower() in self.text(selector).lower())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def button(self, label, within=""):
        script = """const [selector, label] = arguments;
            return [...document.querySelectorAll(selector)].find((each) =>
                each.checkVisibility() && each.textContent.trim() === label)"""
        return self.until(lambda: self.js(script, f"{within} button", label))

    def field(self, label, within=""):
        """The last whose label begins so, since an entry is added at the end."""
        script = """const [selector, label] = arguments;
            return [...document.querySelectorAll(selector)].findLast((each) =>
                each.checkVisibility() && each.textContent.trim().startsWith(label))?.control"""
        return self.until(lambda: self.js(script, f"{within} label", label))

    def press(self, label, within=""):
        """After a pause, since the page takes two quick taps for one."""
        time.sleep(max(0, self._pressed_at + 0.8 - time.monotonic()))
        self.button(label, within).click()
        self._pressed_at = time.monotonic()

    def fill(self, label, text, within=""):
        (field := self.field(label, within)).clear()
        field.send_keys(text)

    def type(self, text):
        self.field("Or type here").send_keys(text, Keys.ENTER)

    def listen(self):
        self.press("Start talking")
        self.sees("#status", "listening")

    def say(self, *parts):
        command = ["pacat", "--device=room", "--rate=16000", "--channels=1", "--latency-msec=100"]
        subprocess.run(command, input=self._pcm(*parts), env=self._variables, check=True)

    def is_in_sight(self, selector):
        """Its first line is, and all of it if that fits."""
        return self.js(
            """const found = document.querySelector(arguments[0]);
            const {top, bottom, height} = found.getBoundingClientRect();
            const end = height > innerHeight ? top + 20 : bottom;
            return height > 0 && top >= -1 && end <= innerHeight + 1""",
            selector,
        )

    def check(self, name):
        """Set SCREENSHOTS to a folder to keep a picture of each state."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{name}-{self.driver.name}.png")
        spilling = """return [...document.querySelectorAll("html, button")]
            .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML)"""
        assert not (found := self.js(spilling)), found
        foreign = """return performance.getEntriesByType("resource").map((each) => each.name)
            .filter((name) => !name.startsWith(location.origin) && !name.startsWith("data:"))"""
        assert not (found := self.js(foreign)), found
        self.js(f"if (!window.axe) {{ {_AXE} }}")
        violations = """return axe.run({preload: false}).then(({violations}) =>
            violations.map(({id, nodes}) => [id, ...nodes.map(({html}) => html)]))"""
        assert not (found := self.js(violations)), found
