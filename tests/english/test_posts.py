"""Stack Exchange dumps: importing, answering and exporting."""

import gzip
import json
import subprocess
import sys
from xml.sax.saxutils import quoteattr

import py7zr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.english import markup
from assistant.english.dump import Dump
from assistant.rasa.in_process import Actions
from assistant.settings import load_settings

SITE = "ell.stackexchange.com"
SEMICOLON = "when should I use a semicolon"
THREADS = {
    "When should I use a semicolon?": (
        "<p>Use it to join two clauses, where <em>and</em> would do. For example:</p>"
        '<blockquote><p>It rained; we stayed in.</p></blockquote><script>alert("x")</script>'
        "<p>Never write &lt;b&gt; for it.</p>"
    ),
    "When do I use a comma before and?": "<p>Before the last item of a list, if you like.</p>",
    "When do I use a comma before but?": "<p>When a whole clause follows it.</p>",
}


def xml(rows):
    listed = (" ".join(f"{k}={quoteattr(str(v))}" for k, v in row.items()) for row in rows)
    return "\ufeff<rows>\r\n" + "".join(f"<row {each} />\r\n" for each in listed) + "</rows>"


def posts(threads):
    for n, (title, body) in enumerate(threads.items(), 1):
        yield {"Id": 3 * n, "PostTypeId": 1, "Title": title, "Score": 3 - n, "Tags": "<a><b-c>"}
        answer = {"PostTypeId": 2, "ParentId": 3 * n, "ContentLicense": "CC BY-SA 4.0"}
        yield answer | {"Id": 3 * n + 1, "Body": "<p>No idea.</p>", "Score": -2}
        yield answer | {"Id": 3 * n + 2, "Body": body, "Score": 5, "OwnerUserId": 7}


@pytest.fixture
def dump(tmp_path):
    (folder := tmp_path / SITE).mkdir()
    (folder / "Posts.xml").write_text(xml(posts(THREADS)))
    (folder / "Users.xml").write_text(xml([{"Id": 7, "DisplayName": "user<7>"}]))
    return folder


@pytest.fixture
def fresh_chat(chat_with):
    return lambda **changes: chat_with(Actions(load_settings().changed(changes, "test")))


def test_an_extract_keeps_its_quotations_and_credits_its_author(dump, hearout, fresh_chat):
    assert hearout("english", "import", dump, "--json").lines == [{"site": SITE, "questions": 3}]
    chat = fresh_chat()
    reply = chat(SEMICOLON)
    assert "where “and” would do. For example: “It rained; we stayed in.”" in reply.text
    assert "<b>" in reply.text and "alert" not in reply.text
    assert reply.hint == f"By user<7>, https://{SITE}/a/5 (CC BY-SA 4.0)."
    assert "user<7>" in chat("how do you know").text
    assert chat("when should I use the subjunctive").kind == "unknown"


def test_several_fitting_posts_bring_a_question(dump, hearout, fresh_chat):
    hearout("english", "import", dump)
    chat = fresh_chat()
    asked = chat("when do i use a comma")
    assert asked.kind == "confirm"
    other = "whole clause" if "before and" in asked.text else "last item"
    assert other in chat("no").text


def test_the_posts_that_stack_exchange_fabricates_are_left_out(dump, hearout, fresh_chat):
    question, answer, title = 1_000_000_001, 1_000_000_010, "Who invented the letter Q?"
    planted = [
        {"Id": question, "PostTypeId": 1, "Title": title, "Score": 9, "OwnerUserId": -1},
        {"Id": answer, "PostTypeId": 2, "ParentId": question, "Body": "Quentin.", "Score": 9},
    ]
    (dump / "Posts.xml").write_text(xml([*posts(THREADS), *planted]))
    link = {"Id": 1, "PostId": 3, "RelatedPostId": question, "LinkTypeId": 3}
    (dump / "PostLinks.xml").write_text(xml([link]))
    assert hearout("english", "import", dump, "--json").lines == [{"site": SITE, "questions": 3}]
    assert "Quentin" not in fresh_chat()(title).text
    exported = hearout("english", "export", dump).stdout
    assert len(exported.splitlines()) == 3 and "Quentin" not in exported
    assert not list(Dump([dump]).rows("PostLinks"))


def test_an_archive_and_compressed_files_are_read_too(dump, hearout, tmp_path):
    with py7zr.SevenZipFile(archive := tmp_path / f"{SITE}.7z", "w") as writing:
        writing.write(dump / "Posts.xml", "Posts.xml")
    (packed := tmp_path / "posts.XML.gz").write_bytes(
        gzip.compress((dump / "Posts.xml").read_bytes())
    )
    for given_ in ([archive], [packed, "--site", f"https://{SITE}/"]):
        assert hearout("english", "import", *given_, "--json").lines == [
            {"site": SITE, "questions": 3}
        ]
    assert "--site" in hearout("english", "import", packed).stderr
    archive.write_bytes(archive.read_bytes()[:-30])
    assert "cannot be unpacked" in hearout("english", "import", archive).stderr


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "Posts.xml cannot be read"),
        (lambda text: "", "no element found"),
        (lambda text: text.replace('Score="5"', 'Score="many"'), "Row 3 of Posts.xml"),
        (lambda text: '<!DOCTYPE a [<!ENTITY b "c">]><a/>', "DOCTYPE"),
        (lambda text: f'<rows><row Body="{"x" * 3_000_000}"/></rows>', "longer than the limit"),
        (lambda text: "<rows/>", "no answered questions"),
    ],
)
def test_a_bad_dump_is_named_and_the_index_kept(dump, hearout, home, spoil, cause):
    hearout("english", "import", dump)
    before = (home / "english" / f"{SITE}.sqlite").read_bytes()
    (dump / "Posts.xml").write_text(spoil((dump / "Posts.xml").read_text()))
    done = hearout("english", "import", dump)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert (home / "english" / f"{SITE}.sqlite").read_bytes() == before


def test_a_killed_import_goes_on(dump, hearout, home, until, fresh_chat):
    many = {f"What is rule {n}?": "<p>Nobody knows.</p>" for n in range(2500)} | THREADS
    rows = [row for row in posts(many) if row["Score"] != -2 or "Title" in row]
    (dump / "Posts.xml").write_text(xml(rows))
    with subprocess.Popen(
        [sys.executable, "-m", "assistant", "english", "import", dump]
    ) as running:
        until(
            lambda: any(e.stat().st_size > 800_000 for e in home.glob("english/*/*.sqlite")),
            running,
        )
        running.kill()
    assert not list(home.glob("english/*.sqlite"))
    assert hearout("english", "import", dump, "--json").lines[0]["questions"] == len(many)
    assert "two clauses" in fresh_chat()(SEMICOLON).text


def test_the_corpus_in_both_forms(dump, hearout):
    def exported(*flags):
        return [
            json.loads(e) for e in hearout("english", "export", dump, *flags).stdout.splitlines()
        ]

    large, (small,) = exported(), exported("--form", "small", "--markup", "markdown")
    assert [len(each["answers"]) for each in large] == [2, 2, 2]
    assert (small["tags"], len(small["answers"])) == (["a", "b-c"], 1)
    assert "*and*" in small["answers"][0]["body"] and "<em>" in large[0]["answers"][1]["body"]


def test_a_generated_answer_is_announced(dump, hearout, fresh_chat):
    pytest.importorskip("transformers", reason="needs the generate extra")
    hearout("english", "import", dump)
    reply = fresh_chat(generator="google/flan-t5-small")(SEMICOLON)
    assert "is generated" in reply.text and reply.answers[0]["generated"]


def test_a_real_dump(hearout, shared, fresh_chat):
    (imported,) = hearout(
        "english", "import", shared / "corpora/stackexchange_beer", "--json"
    ).lines
    assert imported["questions"] > 900
    chat = fresh_chat()
    assert chat("when was the first beer brewed").answers[0]["licence"].startswith("CC BY-SA")
    assert "Lima" in chat("what is the capital of peru").text


PIECES = [
    "<p>",
    "</p>",
    "<em>",
    "</em>",
    "<blockquote>",
    "<br>",
    "One. ",
    "Two ",
    '"A. B" ',
    "e.g. ",
    "<",
]


@given(st.lists(st.sampled_from(PIECES), max_size=15).map("".join))
def test_sentences_lose_no_words_and_split_no_quotation(html):
    found = [each.text for each in markup.sentences(html)]
    assert " ".join(found) == markup.text(html)
    assert all(each.count('"') % 2 == 0 for each in found)
