"""Answers from Stack Exchange: the post that asks the same, or a question to tell several apart."""

import functools
import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from assistant.dialogue.clarifying import Question
from assistant.dialogue.english.replies import Choice, Rival, Said, say
from assistant.dialogue.free_text import FreeTextRanker, Triple
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply
from assistant.english import extracts, markup
from assistant.english.posts import Post
from assistant.english.sources import Sources

# As cosines: the least to answer from a post, and enough to take a question from the graph.
LEAST_LIKENESS, SAME_QUESTION = 0.74, 0.93
_COMPARED, _SHARPNESS, _NEARLY_AS_LIKE = 5, 30.0, 0.04


class FromPosts:
    def __init__(self, sources: Sources, models: Path) -> None:
        self._sources, self._models = sources, models
        self.nearest = functools.lru_cache(maxsize=16)(self._nearest)

    @cached_property
    def _ranker(self) -> FreeTextRanker:
        return FreeTextRanker(self._models, self._sources.embedder)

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
        return distinct[: 1 if found[0].likeness >= SAME_QUESTION else 3]

    def choice(self, text: str) -> Choice | None:
        rivals = [
            Rival(
                post.key,
                math.exp(_SHARPNESS * post.likeness),
                post.title,
                post.title,
                functools.partial(self._say, text, post),
            )
            for post in self.nearest(text)
        ]
        return Choice(rivals, np.eye(len(rivals)), is_of_posts=True) if rivals else None

    def question(self, text: str, left: Choice, asked: Sequence[str]) -> Question | None:
        """By Rao's ranker, among a check of each post and what its readers asked of it."""
        keys, options = {each.key for each in left.rivals}, dict[str, tuple[str, ...]]()
        triples = []
        for post in (each for each in self.nearest(text) if each.key in keys):
            options[check := say("is_it_post", title=post.title.rstrip("?"))] = (post.key,)
            texts = (check, *post.site.asked_about(post)[:2])
            triples += [Triple(post.title, each, post.title) for each in texts if each not in asked]
        if not triples:
            return None
        best = self._ranker.ranked(text, triples)[0]
        kind = Kind.CONFIRM if best.text in options else Kind.CLARIFY
        return Question(best.text, best.replies, kind, options.get(best.text, ()))

    def _say(self, text: str, post: Post) -> Said:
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
        reply = Reply(Kind.ANSWER, spoken, listed, hint=hint, sureness=post.likeness)
        return Said(reply, source=phrase("source", "post", site=post.site.name, **credits[0]))
