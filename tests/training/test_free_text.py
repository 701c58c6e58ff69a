"""Rao's triples and ranker."""

import json

from assistant.skills.words.free_text import Triple, merits
from assistant.understanding.embedder import Embedder

BODY = "My stout tastes sour."
DUMP = {
    "Posts": ['Id="1" PostTypeId="1" OwnerUserId="7"', 'Id="2" PostTypeId="1" OwnerUserId="7"'],
    "Comments": [
        'PostId="1" UserId="7" CreationDate="2020-01-02" Text="Anyone?"',
        'PostId="1" UserId="9" CreationDate="2020-01-02" Text="See http://a.example/?b for more"',
        'PostId="1" UserId="8" CreationDate="2020-01-03" Text="How old is the bottle? It matters."',
        'PostId="2" UserId="8" CreationDate="2020-01-03" Text="Which one?"',
    ],
    "PostHistory": [
        'PostId="1" PostHistoryTypeId="1" UserId="7" CreationDate="2020-01-01" Text="Sour beer"',
        *(
            f'PostId="{post}" PostHistoryTypeId="{kind}" UserId="{user}"'
            f' CreationDate="2020-01-0{day}" Text="{BODY} {added}"'
            for post, kind, user, day, added in [
                (1, 2, 7, 1, ""),
                (1, 5, 7, 4, "Thanks to you all."),
                (1, 5, 7, 5, "Thanks to you all. The bottle is two years old."),
                (2, 2, 7, 1, ""),
                (2, 5, 8, 4, "Edited by somebody else."),
            ]
        ),
    ],
}


def test_a_triple_is_the_first_post_anothers_question_and_the_owners_edit(hearout, tmp_path):
    for table, rows in DUMP.items():
        body = "".join(f"<row {row}/>\r\n" for row in rows)
        (tmp_path / f"{table}.xml").write_text(f"\ufeff<rows>{body}</rows>")
    assert json.loads(hearout("triples", tmp_path).stdout) == {
        "id": "1",
        "post": f"Sour beer {BODY}",
        "question": "How old is the bottle?",
        "answer": "The bottle is two years old.",
    }
    (tmp_path / "Comments.xml").write_text("<rows><row")
    assert "Comments.xml cannot be read" in hearout("triples", tmp_path).stderr


def test_a_real_dump(hearout, shared):
    done = hearout("triples", shared / "corpora" / "stackexchange_beer")
    triples = [json.loads(line) for line in done.stdout.splitlines()]
    assert 15 <= len(triples) <= 32
    assert all(each["question"].endswith("?") and each["answer"] for each in triples)


def test_the_ranker_asks_what_would_help():
    found = [
        Triple("my laptop will not start", "is the battery charged", "the battery is full"),
        Triple("my bread will not rise", "how old is the yeast", "the yeast for the loaf is old"),
        Triple("my car will not start", "is there fuel in the tank", "the tank is empty"),
    ]
    laptop, bread, car = merits("why will my dough not start rising", found, Embedder())
    assert bread > max(laptop, car)
