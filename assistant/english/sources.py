"""What English questions are answered from. Each part is set up when it is first needed."""

from functools import cached_property

from assistant.english import language_model, posts, wordnet
from assistant.english.dictionary import Dictionary
from assistant.english.fluency import Fluency
from assistant.english.generation import Generator
from assistant.english.language_model import LanguageModel
from assistant.understanding import embedder
from assistant.understanding.embedder import Embedder

DOWNLOADS = (embedder.DOWNLOAD, wordnet.DOWNLOAD, language_model.DOWNLOAD)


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
    def language_model(self) -> LanguageModel:
        return LanguageModel()

    @cached_property
    def fluency(self) -> Fluency:
        return Fluency(self.dictionary, self.language_model)
