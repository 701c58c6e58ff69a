from pathlib import Path


def test_the_shipped_conversations_pass(hearout):
    done = hearout("test", "--json", Path(__file__).parents[1] / "conversations")
    assert [line for line in done.lines if not line["passed"]] == []
    assert len(done.lines) >= 20


SCRIPT = """voice: piper:en_US-ljspeech-medium
settings: {settings}
turns:
  - say: Put butter on the shopping list.
  - expect: {{contains: butter}}
  - say: I have fallen and I can't get up.
  - expect: {{contains: emergency number}}
"""


def test_a_message_is_sent_when_nobody_replies(hearout, inbox, tmp_path):
    script = SCRIPT.format(settings={"notify": inbox.address})
    (path := tmp_path / "fall.yml").write_text(f"{script}  - expect: {{contains: I've sent}}")
    assert hearout("test", "--json", path).lines == [{"script": str(path), "passed": True}]
    assert len(inbox.messages) == 1


def test_a_script_leaves_the_real_home_and_carer_alone(hearout, inbox, home, tmp_path):
    (home / "config.yml").write_text(f"offline: true\nnotify: {inbox.address}")
    (path := tmp_path / "fall.yml").write_text(SCRIPT.format(settings={}) + "  - pause_s: 30")
    assert hearout("test", path).returncode == 0
    assert inbox.messages == [] and not (home / "memory.json").exists()
    path.write_text(SCRIPT.format(settings={"notify": "syslog://"}))
    assert "may only be like json://127.0.0.1" in hearout("test", path).stderr
