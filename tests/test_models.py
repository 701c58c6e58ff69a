import numpy as np

from assistant import models, places
from assistant.dialogue import routing
from assistant.models import FILES, Part


def test_a_folder_from_the_first_release_is_used_as_far_as_it_goes(hearout, home):
    (own := home / "models").mkdir()
    for name in (*FILES[Part.PARSER], *FILES[Part.TAGGER]):
        (own / name).symlink_to(places.SHIPPED / "models" / name)
    (own / "free_text.onnx").touch()  # which is no longer used
    before = sorted(own.iterdir())
    first, second = (hearout("chat", stdin="who wrote hamlet") for _ in range(2))
    assert "Shakespeare" in first.stdout and first.stdout == second.stdout
    assert (
        "ship: moves, given names, verifier, finding, second reader." in first.stderr
        and not second.stderr
    )
    assert sorted(own.iterdir()) == before
    assert [models.folder(part) == own for part in Part] == [True] * 2 + [False] * 5


def test_the_routes_that_ship_know_every_example_so_that_none_is_learned_at_start_up(
    starter_actions,
):
    skills = [*starter_actions.engine.dialogue.router.skills.values()]
    with np.load(places.SHIPPED / "models" / routing.FILE) as stored:
        assert {f"{name} {text}" for name, text in routing.labelled(skills)} == {
            *stored["examples"]
        }
