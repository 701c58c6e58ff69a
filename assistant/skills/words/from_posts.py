"""Answers from Stack Exchange: the post that asks the same, or a question to tell several apart."""

import functools
import math
from collections.abc import Callable, Sequence

import numpy as np

from assistant.dialogue.choices import by_place
from assistant.dialogue.readings import Question
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer, Reading
from assistant.dialogue.state import Option
from assistant.english import extracts, markup
from assistant.english.posts import Post
from assistant.english.sources import Sources
from assistant.skills.words.free_text import Triple, merits
from assistant.skills.words.phrases import phrase
from assistant.skills.words.replies import Meaning, Rivals, say
from assistant.understanding.embedder import Embedder

# As cosines: the least to answer from a post, and enough to take a question from the graph.
LEAST_LIKENESS, SAME_QUESTION = 0.74, 0.93
_COMPARED, _MOST_RIVALS, _SHARPNESS, _NEARLY_AS_LIKE = 5, 3, 30.0, 0.04

Ask = Callable[[list[str], Sequence[str]], Question | None]


class _Posts(Rivals):
    def __init__(self, readings: list[Reading], embedder: Embedder, ask: Ask) -> None:
        super().__init__(readings, np.eye(len(readings)), embedder)
        self._ask = ask

    def reworded(
        self, question: Question, among: Sequence[Reading], asked: Sequence[str]
    ) -> Question | None:
        return self._ask([each.key for each in among], asked)


class FromPosts:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.nearest = functools.lru_cache(maxsize=16)(self._nearest)

    def _nearest(self, text: str) -> list[Post]:
        """Those that fit about as well as the best does, each question once."""
        if not self._sources.sites:
            return []
        asked = self._sources.embedder.embed([f"{text}?"])[0]
        found = [post for site in self._sources.sites for post in site.nearest(asked, _COMPARED)]
        found.sort(key=lambda post: -post.likeness)
        distinct: list[Post] = []
        for post in found:
            least = max(LEAST_LIKENESS, found[0].likeness - _NEARLY_AS_LIKE)
            is_twin = any(
                (each.site, each.original) == (post.site, post.original) or each.title == post.title
                for each in distinct
            )
            if post.likeness >= least and not is_twin:
                distinct.append(post)
        return distinct[: 1 if found and found[0].likeness >= SAME_QUESTION else _MOST_RIVALS]

    def choice(self, text: str) -> Rivals | None:
        rivals = [
            Reading(
                Meaning(functools.partial(self._say, text, post), post.title),
                post.title,
                math.exp(_SHARPNESS * post.likeness),
                key=post.key,
            )
            for post in self.nearest(text)
        ]
        ask = functools.partial(self._question, text)
        return _Posts(rivals, self._sources.embedder, ask) if rivals else None

    def _question(self, text: str, keys: list[str], asked: Sequence[str]) -> Question | None:
        """The nearest in meaning, of a check of each post and what its readers asked of it."""
        triples, checks = [], dict[str, tuple[Option, ...]]()
        for post in (each for each in self.nearest(text) if each.key in keys):
            checks[check := say("is_it_post", title=post.title.rstrip("?"))] = (Option(post.key),)
            texts = (check, *post.site.asked_about(post)[:2])
            triples += [Triple(post.title, each, post.title) for each in texts if each not in asked]
        if not triples:
            return None
        found = merits(text, triples, self._sources.embedder)
        best = triples[found.index(merit := max(found))].question
        options = checks.get(best, ())
        return Question(best, ((1.0, merit),), options, by_place([best]) * len(options))

    def _say(self, text: str, post: Post) -> Answer:
        embedder, generator = self._sources.embedder, self._sources.generator
        answers = post.site.answers(post, embedder)
        best = answers[0]
        if generator:
            value = generator.answer(post.title, [markup.text(each.html) for each in answers[:2]])
        else:
            value = extracts.extract(best.html, embedder.embed([post.title])[0], embedder)
        key = "generated" if generator else "from_post"
        spoken = say(key, title=post.title, extract=value)
        credits = [
            {"author": each.author, "link": each.link, "licence": each.licence}
            for each in answers[: 2 if generator else 1]
        ]
        hint = " ".join(phrase("hints", "credit", **each) for each in credits)
        listed = [{"value": value, **each, "generated": bool(generator)} for each in credits]
        source = phrase("source", "post", site=post.site.name, **credits[0])
        return Answer(spoken, Kind.ANSWER, listed, source, hint=hint, sureness=post.likeness)
