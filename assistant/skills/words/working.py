"""Works a whole question about English out, from whichever source suits it."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.english.sources import Sources
from assistant.english.tagger import Tagged, Task
from assistant.skills.words import forms, meanings
from assistant.skills.words.from_posts import SAME_QUESTION, FromPosts
from assistant.skills.words.replies import Rivals, say, unknown
from assistant.words import Words

_BY_SENSE = (Task.MEANING, Task.KIND, Task.SYNONYM, Task.OPPOSITE, Task.EXAMPLE)
# People's answers beat the dictionary at these, if they are to much the same question.
_POSTS_FIRST = (Task.DIFFERENCE, Task.EITHER, Task.CHECK)
_NEAR_ENOUGH = 0.85
_STEM = 5  # letters
_MOST_WORDS_MATCHED = 3  # more are a wording, which its likeness judges well enough
_ARTICLES = ("a", "an", "the", "to")


class Worker:
    def __init__(self, sources: Sources, posts: FromPosts) -> None:
        self._sources, self._posts = sources, posts

    def work(self, request: Tagged) -> Rivals | Answer:
        text = " ".join(request.words)
        if request.task in (Task.USAGE, Task.NONE):
            return self._posts.choice(text) or self._no_post()
        if request.task in _POSTS_FIRST and self._has_post(request, _NEAR_ENOUGH):
            return self._posts.choice(text) or self._no_post()
        result = self._from_dictionary(request)
        is_lost = isinstance(result, Answer) and result.kind is Kind.UNKNOWN
        may_differ = request.task is Task.KIND and self._has_post(request, SAME_QUESTION)
        if may_differ or (is_lost and self._has_post(request, 0)):
            return self._posts.choice(text) or result
        return result

    def _has_post(self, request: Tagged, least: float) -> bool:
        """Questions about different words look alike, so the title must have those asked about."""
        best = next(iter(self._posts.nearest(" ".join(request.words))), None)
        wanted = {*request.word, *request.other} - words.FUNCTION_WORDS
        stems = {word[:_STEM] for word in words.split(best.title)} if best else set()
        is_about = len(wanted) > _MOST_WORDS_MATCHED or all(
            word[:_STEM] in stems for word in wanted
        )
        return bool(best and best.likeness >= least and is_about)

    def _no_post(self) -> Answer:
        said = unknown("no_post")
        hint = None if self._sources.sites else say("import_hint")
        return replace(said, hint=hint)

    def _from_dictionary(self, request: Tagged) -> Rivals | Answer:
        task, sources, dictionary = request.task, self._sources, self._sources.dictionary
        if task is Task.ANAGRAM:
            return forms.anagrams("".join(request.word), dictionary)
        if task is Task.EITHER:
            return forms.either(request.word, request.other, sources)
        if task is Task.CHECK:
            return forms.checked(request.word, sources)
        word = self.entry(request.word)
        if task is Task.DIFFERENCE:
            return meanings.difference(word, self.entry(request.other), sources)
        if task in _BY_SENSE:
            return meanings.of_senses(task, word, sources)
        if task is Task.PART_OF_SPEECH:
            return meanings.parts_of_speech(word, dictionary)
        if task is Task.SPELL:
            return forms.spelling(word, sources)
        if task is Task.COUNT:
            return forms.counted(word, request.other, dictionary)
        return forms.inflected(task, word, dictionary)

    def is_known(self, key: str) -> bool:
        return bool(self._sources.dictionary.written(key))

    def entry(self, said: Words) -> str:
        """Without an article that is no part of it."""
        has_article = len(said) > 1 and said[0] in _ARTICLES and not self.is_known(" ".join(said))
        return " ".join(said[has_article:])
