import pytest

from assistant.errors import HearoutError
from assistant.frontends import arguments
from assistant.household.notebook import NotebookFile
from assistant.settings import load_settings


@pytest.mark.parametrize(
    "content",
    [
        b"patience_s: 6\n",
        b"\xef\xbb\xbfPatience_S: '6'\r\nrecogniser: Moonshine\r\n",
        "patience_s: 6\n".encode("utf-16"),
        "# Zoë's\rPatience-s:\t“6”\t\r".encode("mac-roman"),
        "# Zoë\u2019s\r\npatience s:\u00a06\r\n".encode("cp1252"),
        b"```yaml\npatience_s: 6\n```",
        b"language: en\npipeline: []\npatience_s: 6.0",
    ],
)
def test_a_file_overlays_the_defaults(tmp_path, content):
    (tmp_path / "c.yml").write_bytes(content)
    settings = load_settings(tmp_path / "c.yml")
    assert (settings.patience_s, settings.recogniser) == (6, "moonshine")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("patients_s: 6", "unknown key; did you mean patience_s"),
        ("patience_s: soon", "patience_s: Input should be a valid number"),
        ("patience_s: -1", "greater than or equal to 0"),
        ("patience_s: 1\npatience_s: 2", "duplicate key"),
        ("patience_s: 1\nPatience_s: 2", "patience_s is given twice"),
        ("wake_phrase: on", "the words to say"),
        ("notify:\n\t- json://127.0.0.1", "line 2.*not tabs"),
        ("{\\rtf1\\ansi patience_s: 6}", "not plain text"),
        ("endpoint: localhost:7878", "http://"),
        ("offline: true\n  x: [", "line 2"),
        ("- a list", "name: value"),
        ("a: " + "[" * 5000, "20 levels"),
        ("#" * 300_000, "larger than the limit"),
    ],
    ids=range(13),
)
def test_a_bad_file_names_its_fault(tmp_path, content, cause):
    (tmp_path / "c.yml").write_text(content)
    with pytest.raises(HearoutError, match=cause):
        load_settings(tmp_path / "c.yml")


@pytest.mark.parametrize(
    "number", ["07700900123", "+447700900123", "07700 900123", "5550100", "555.0100"]
)
def test_a_phone_number_is_kept_as_it_was_typed(home, number):
    (home / "config.yml").write_text(f"carer_phone: {number}\ntime_zone: america/new york\n")
    assert (load_settings().carer_phone, load_settings().time_zone) == (number, "America/New_York")


@pytest.mark.parametrize("none", ["none", "None", "off", "NO", "false", "''", "", "'null'", "n/a"])
def test_none_in_any_spelling_turns_a_thing_off(home, none):
    names = ["wake_phrase", "carer_name", "notify", "endpoint", "generator", "emergency_number"]
    (home / "config.yml").write_text("".join(f"{n}: {none}\n" for n in [*names, "second_opinion"]))
    settings = load_settings()
    assert [getattr(settings, each) for each in names] == [None] * len(names)
    assert settings.second_opinion == "none"


def test_none_never_means_any_device_or_every_skill():
    settings = load_settings().changed({"microphone": "off", "skills": "none"}, "test")
    assert (settings.microphone, settings.skills) == ("off", ())
    assert settings.changed({"skills": "all"}, "test").skills is None


@pytest.mark.parametrize("name", ["config.yaml", "Config.YML", "config.yml.txt"])
def test_the_file_is_found_as_editors_name_it(home, name, caplog):
    (home / "config.yml").unlink()
    (home / name).write_text("patience_s: 6")
    assert load_settings().patience_s == 6 and not caplog.text


@pytest.mark.parametrize("name", ["config.yaml", "settings.yml", "config.json"])
def test_a_file_that_is_not_read_is_named(home, name, caplog):
    (home / name).write_text("offline: false")
    assert load_settings().offline and f"{name} is not read" in caplog.text


def test_a_notebook_from_notepad_and_a_number_sign_in_it(home):
    path = home / "Notebook.yml.txt"
    path.write_bytes("Name: “Zoë”\r\naddress: 'Flat #4' # hers\r\n".encode("cp1252"))
    notebook = NotebookFile(home).current
    assert (notebook.name, notebook.address) == (["Zoë"], "Flat #4")
    path.write_text("name: Ann\naddress: Flat #4, Mill Lane")
    with pytest.raises(HearoutError, match="line 2: # starts a comment"):
        NotebookFile(home)


@pytest.mark.parametrize("model", ["whisper", "whisper-base", "none"])
def test_a_flag_takes_every_value_that_its_setting_does(model):
    assert arguments.settings(arguments.parse(["--second-opinion", model])).second_opinion == model
