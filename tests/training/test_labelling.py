"""`hearout label`, and the files of questions that it reads."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import HearoutError
from assistant.skills.facts import own_labels
from assistant.training import question_file
from assistant.training.sampling import diverse

VAGUE, CLEAR, OTHER = (
    "who is the prime minister",
    "who wrote oliver twist",
    "what is the largest country",
)


def test_labelling_starts_with_the_likeliest_resumes_and_changes_the_assistant(
    hearout, home, tmp_path
):
    def explained(text):
        return hearout("explain", "--json", stdin=text).lines[0]

    def labelled():
        rows = map(json.loads, (home / "labels.jsonl").read_text().splitlines())
        return {row["question"]: row["needs_clarification"] for row in rows}

    (path := tmp_path / "questions.txt").write_text("\n".join([CLEAR, OTHER, VAGUE]))
    before = explained(OTHER)
    hearout("label", path, stdin="what?\nYes\nq\n")
    assert labelled() == {VAGUE: True}
    wanted = before["asks"] is None
    done = hearout("label", path, stdin=f"{'y' if wanted else 'n'}\nn\n")
    assert VAGUE not in done.stdout
    assert labelled() == {VAGUE: True, OTHER: wanted, CLEAR: False}
    assert (explained(OTHER)["asks"] is not None) == wanted
    assert explained(CLEAR)["needs_clarification"] < 0.5


def test_a_damaged_label_is_named_and_nothing_is_lost(hearout, home):
    text = '{"question": "who", "intelligible": true, "needs_clarification": true}\n{"quest'
    (home / "labels.jsonl").write_text(text)
    done = hearout("label")
    assert done.returncode == 2 and "line 2" in done.stderr
    assert (home / "labels.jsonl").read_text() == text


def test_the_diversity_filter_looks_back_a_hundred():
    first, alike = "who is the prime minister", "how old is the prime minister"
    between = [f"what is thing{number}" for number in range(100)]
    assert diverse([first, alike, "who is the minister"]) == [first, "who is the minister"]
    assert diverse([first, *between, alike])[-1] == alike


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.txt", "Who, me?\r\n\r\nWhy café?\r\n"),
        ("q.CSV", 'id,Question \n1,"Who, me?"\n,\n2,Why café?\n'),
        ("q.csv", "id;question\n1;Who, me?\n2;Why café?\n"),
        ("q.csv", 'Questions,\nas of May,\n\nNo.,Questions\n1,"Who, me?"\n2,Why café?\n'),
        ("q.csv", "sep=;\n;question;kind\n0;Who, me?;text\n1;Why café?;text\n"),
        ("q.csv", "My list\nQuestions\nWho, me?\nWhy café?"),
        ("q.csv", '"Who, me?"\nWhy café?\n'),
        ("q.txt", 'id\tQuestion\tnote\r\n1\t"Who, me?"\tx\r\n2\tWhy café?\r\n'),
        ("q.txt", "Questions:\n\n1.\tWho, me?\n- Why café?\t\n"),
        ("q.txt", "\x1b[32mWho, me?\x1b[0m\nWhy café?"),
        ("q.txt", '["Who, me?", "Why café?"]'),
        ("q.json", '{"Questions": ["Who, me?", "Why café?"]}'),
        ("q.json", '{"text": "Who, me?"}\n{"text": "Why café?"}'),
        ("q.jsonl.gz", '{"text": "Who, me?"}\n\n{"text": "Why café?"}'),
        ("q.json", '{"questions": [{"question": [{"language": "en", "string": "Who, me?"}]},'
                   ' {"question": "Why café?"}]}'),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(tmp_path, name, content, encoding):
    path, content = tmp_path / name, content.encode(encoding)
    path.write_bytes(gzip.compress(content) if "gz" in name else content)
    assert question_file.questions(question_file.records(path), path) == ["Who, me?", "Why café?"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("q.xlsx", b"PK\3\4\24\0", "not plain text"),
        ("q.txt", b"a\twho\nb\twhy", "tabs between columns, but no heading"),
        ("q.csv", b"question,Question\nwho,why", "two columns are called question"),
        ("q.csv", b'title\nid,question\n1,"who', "line 3: unexpected end"),
        ("q.txt", b"\n", "is empty"),
        ("q.csv", b"id,question,note\n1,,who\n2, ,why", "empty in every row"),
        ("q.txt", b"who " * 600, "limit of 2,000"),
        ("q.csv", b"id,title\n1,who", "no field or heading called question"),
        ("q.csv", b"question\n1,who", "line 2: more cells"),
        ("q.jsonl", b'{"text": "a"}\n{', "line 2: not JSON"),
        ("q.json", b"[" * 100_000, "too deep"),
        ("q.json.gz", gzip.compress(b"[]")[:-9], "cannot be read"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(HearoutError, match=cause):
        question_file.questions(question_file.records(path), path)


@given(
    st.sampled_from(["txt", "csv", "json", "jsonl"]), st.text('question{}[]",:;\n1', max_size=40)
)
def test_any_file_gives_questions_or_a_message(tmp_path_factory, ending, text):
    (path := tmp_path_factory.getbasetemp() / f"any.{ending}").write_text(text)
    try:
        found = question_file.questions(question_file.records(path), path)
    except HearoutError as error:
        assert path.name in str(error)
    else:
        assert found and all(isinstance(each, str) for each in found)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_labels_that_an_editor_saved_are_read_and_added_to(encoding):
    first, second = (
        own_labels.Label(question=text, intelligible=True, needs_clarification=False)
        for text in ("Why café?", "Who is Zoë?")
    )
    own_labels.path().write_text(first.model_dump_json(), encoding)
    own_labels.add(second)
    assert list(own_labels.load().values()) == [first, second]
