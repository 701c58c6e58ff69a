"""What English questions are answered from. Each part is set up when it is first needed."""

from functools import cached_property

from assistant.english import language_model, posts, word_finder, wordnet
from assistant.english.dictionary import Dictionary
from assistant.english.fluency import Fluency
from assistant.english.generation import Generator
from assistant.english.word_finder import WordFinder
from assistant.understanding import embedder
from assistant.understanding.embedder import Embedder

# What the commonest questions need comes first.
DOWNLOADS = (embedder.DOWNLOAD, wordnet.DOWNLOAD, word_finder.INDEX, language_model.DOWNLOAD)


class Sources:
    def __init__(self, generator: str | None) -> None:
        self.sites = [posts.Site(each) for each in posts.paths()]
        self.generator = Generator(generator) if generator and self.sites else None

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder()

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary()

    @cached_property
    def finder(self) -> WordFinder:
        return WordFinder(self.dictionary, self.embedder)

    @cached_property
    def fluency(self) -> Fluency:
        return Fluency(self.dictionary)
