"""How likely a run of words is, by SmolLM2. Many endings of one text are scored in one pass."""

import functools
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.downloads import Download, from_hub
from assistant.english import llama
from assistant.inference import Floats, open_model

_MODEL = "HuggingFaceTB/SmolLM2-360M", "f8027fd0eaeea54caa13c31d31b9fdc459c38b49"
_START, _UNSEEN = 0, -1e4
_MOST_AT_ONCE, _LONGEST_LINE = 32, 7

Tokens = tuple[int, ...]


def _fill(folder: Path, scratch: Path) -> None:
    from_hub(*_MODEL, ("config.json", "tokenizer.json", "model.safetensors"), scratch)
    llama.convert(scratch, folder)
    shutil.copy(scratch / "tokenizer.json", folder)


DOWNLOAD = Download("smollm2-360m-1", 725, _fill)


@dataclass(frozen=True)
class Read:
    """A text that has been read: each layer's keys and values, and each next token's log chance."""

    memory: list[Floats]
    next: Floats

    @property
    def length(self) -> int:
        return int(self.memory[0].shape[3])


class LanguageModel:
    def __init__(self) -> None:
        folder = DOWNLOAD.fetch()
        self._session = open_model(folder / llama.MODEL, threads=2)
        self._vectors = np.load(folder / llama.EMBEDDINGS, mmap_mode="r")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True  # so that a user's text stays text
        self._past = self._session.get_inputs()[4:]
        self.opening = functools.lru_cache(maxsize=4)(self._opening)
        (self.line_end,) = self.tokens("\n")

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text).ids)

    def step(
        self, memory: list[Floats], tokens: Sequence[int], sees: Floats, wanted: Sequence[int]
    ) -> tuple[Floats, list[Floats]]:
        """`sees` has a row for each token, with a 1 for itself and for each that it follows."""
        given = {
            "vectors": self._vectors[list(tokens)][None].astype(np.float32),
            "places": sees.sum(axis=1).astype(np.int64)[None] - 1,
            "unseen": _UNSEEN * (1 - sees),
            "wanted": np.array(wanted, np.int64),
        }
        past = {each.name: held for each, held in zip(self._past, memory, strict=True)}
        chances, *memory = self._session.run(None, given | past)
        return chances[0], memory

    def _on(self, memory: list[Floats], tokens: Tokens) -> Read:
        known = memory[0].shape[3]
        sees = np.tri(len(tokens), known + len(tokens), known, np.float32)
        chances, memory = self.step(memory, tokens, sees, [len(tokens) - 1])
        return Read(memory, chances[0])

    def _opening(self, text: str) -> Read:
        """For a text that many others will follow."""
        shapes = ([0 if size == "past" else size for size in each.shape] for each in self._past)
        start = self._on([np.zeros(shape, np.float32) for shape in shapes], (_START,))
        return self.read(text, start) if text else start

    def read(self, text: str, after: Read) -> Read:
        return self._on(after.memory, self.tokens(text))

    def log_chances(self, texts: Sequence[str], after: Read) -> list[float]:
        endings = [self.tokens(each) for each in texts]
        alike, found = sorted(set(endings)), dict[Tokens, float]()
        for start in range(0, len(alike), _MOST_AT_ONCE):
            branches, some = Branches(self, after), alike[start : start + _MOST_AT_ONCE]
            branches.grow(each[:-1] for each in some)
            found |= {each: branches.log_chance(each) for each in some}
        return [found[each] for each in endings]

    def lines(self, after: Read, count: int) -> list[str]:
        """The likeliest ways to finish the line, by beam search."""
        branches, beam, done = Branches(self, after), [Tokens()], list[Tokens]()
        for _ in range(_LONGEST_LINE):
            branches.grow(beam)
            longer = [
                (*each, int(token))
                for each in beam
                for token in np.argpartition(-branches.next[each], count)[:count]
            ]
            best = sorted(done + longer, key=branches.log_chance, reverse=True)[:count]
            done = [each for each in best if each[-1] == self.line_end]
            if not (beam := [each for each in best if each not in done]):
                break
        return [self._tokenizer.decode(list(each)).strip() for each in done]


class Branches:
    """Endings of one text, as a tree, so that what they share is read once."""

    def __init__(self, model: LanguageModel, root: Read) -> None:
        self._model, self._memory, self._known = model, root.memory, root.length
        self._places: dict[Tokens, int] = {}
        self.next = {Tokens(): root.next}

    def grow(self, endings: Iterable[Tokens]) -> None:
        starts = (each[:end] for each in endings for end in range(1, len(each) + 1))
        if not (new := [each for each in dict.fromkeys(starts) if each not in self.next]):
            return
        self._places |= {each: n for n, each in enumerate(new, self._known + len(self._places))}
        sees = np.zeros((len(new), self._known + len(self._places)), np.float32)
        sees[:, : self._known] = 1
        for row, each in zip(sees, new, strict=True):
            row[[self._places[each[:end]] for end in range(1, len(each) + 1)]] = 1
        tokens = [each[-1] for each in new]
        chances, self._memory = self._model.step(self._memory, tokens, sees, range(len(new)))
        self.next |= dict(zip(new, chances, strict=True))

    def log_chance(self, ending: Tokens) -> float:
        return sum(float(self.next[ending[:end]][token]) for end, token in enumerate(ending))
