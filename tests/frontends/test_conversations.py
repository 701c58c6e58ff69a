from pathlib import Path


def test_the_shipped_conversations_pass(hearout):
    done = hearout("test", "--json", Path(__file__).parents[1] / "conversations")
    assert [line for line in done.lines if not line["passed"]] == []
    assert len(done.lines) >= 20
