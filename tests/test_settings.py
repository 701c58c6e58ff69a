import pytest

from assistant.errors import HearoutError
from assistant.settings import load_settings


@pytest.mark.parametrize(
    "content",
    [
        b"patience_s: 6\n",
        b"\xef\xbb\xbfPatience_S: '6'\r\nrecogniser: Moonshine\r\n",
        "patience_s: 6\n".encode("utf-16"),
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
        ("endpoint: localhost:7878", "http://"),
        ("offline: true\n  x: [", "line 2"),
        ("- a list", "name: value"),
        ("a: " + "[" * 5000, "20 levels"),
        ("#" * 300_000, "larger than the limit"),
    ],
    ids=range(9),
)
def test_a_bad_file_names_its_fault(tmp_path, content, cause):
    (tmp_path / "c.yml").write_text(content)
    with pytest.raises(HearoutError, match=cause):
        load_settings(tmp_path / "c.yml")


@pytest.mark.parametrize("number", ["07700900123", "+447700900123", "07700 900123", "5550100"])
def test_a_phone_number_is_kept_as_it_was_typed(home, number):
    (home / "config.yml").write_text(f"carer_phone: {number}\ntime_zone: america/new york\n")
    assert (load_settings().carer_phone, load_settings().time_zone) == (number, "America/New_York")
