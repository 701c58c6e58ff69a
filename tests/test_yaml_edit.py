from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant import yaml_edit, yaml_file
from assistant.errors import HearoutError

OWN = """# Mum's settings
---
Preset: normal            # or patient
carer_phone: +447700900123
wake_phrase:
notify: ['json://a', "json://b"]   # both

# Zoë's voice
patience_s: 3.50
"""
TIDIED = "\xa0\u201c\u2018"  # the reader takes these for a word processor's doing


@pytest.fixture
def path(tmp_path):
    return tmp_path / "own.yml"


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")],
)
def test_only_what_is_changed_is_changed(path, encoding, newline):
    path.write_text(OWN, encoding, newline=newline)
    yaml_edit.change(path, {"preset": "quick", "carer_name": "Zoë"}, yaml_file.read)
    wanted = OWN.replace("normal ", "quick  ") + "carer_name: Zoë\n"
    assert path.read_bytes() == wanted.replace("\n", newline).encode()


@pytest.mark.parametrize("before", [None, "", "# Only a note", '{"offline": true}'])
def test_any_file_can_be_begun(path, before):
    if before is not None:
        path.write_text(before)
    fields = {"a": None, "b": False, "c": 120, "d": ["x", "y"]}
    yaml_edit.change(path, fields, yaml_file.read)
    assert fields.items() <= yaml_file.read(path).items()
    assert ("note" in path.read_text()) == ("note" in str(before))


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text(st.characters(codec="utf-8", exclude_characters=TIDIED))
    | st.from_regex(r"(?i)null|true|~|[+0]?[0-9.:e-]+|[a-z]+[ :#'\n]+[a-z]*", fullmatch=True)
)
def test_any_text_is_read_back_as_that_text(path, text):
    yaml_edit.change(path, {"name": text}, yaml_file.read)
    assert yaml_file.read(path) == {"name": text}


def test_a_file_with_tabs_and_no_break_spaces_can_be_changed(path):
    path.write_text("preset:\tquick\t\ncarer_name:\xa0Ann\n")
    yaml_edit.change(path, {"carer_name": "Zoë"}, yaml_file.read)
    assert yaml_file.read(path) == {"preset": "quick", "carer_name": "Zoë"}


def test_a_file_that_fails_its_check_or_cannot_be_read_is_left_alone(path):
    def refuse(_):
        raise HearoutError("no")

    for content, check in ((OWN, refuse), ("a: [", yaml_file.read)):
        path.write_text(content)
        with pytest.raises(HearoutError):
            yaml_edit.change(path, {"preset": "quick"}, check)
        assert path.read_text() == content and not [*path.parent.glob("*.partial")]


def test_writers_at_once_lose_nothing_and_a_link_and_its_mode_stay(path):
    (real := path.with_name("real.yml")).write_text("")
    real.chmod(0o640)
    path.symlink_to(real)
    with ThreadPoolExecutor(4) as writers:
        [*writers.map(lambda n: yaml_edit.change(path, {f"k{n}": n}, yaml_file.read), range(8))]
    assert len(yaml_file.read(real)) == 8 and path.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640
