"""lemminflect, without the spaCy and torch that it loads if they are installed: 200 MB, unused."""

import functools
import sys

__all__ = ["getAllInflections", "getAllInflectionsOOV", "getAllLemmas", "getInflection"]


class _WithoutSpacy:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "spacy":
            raise ModuleNotFoundError(name=name)

    def __enter__(self) -> None:
        sys.meta_path.insert(0, self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path.remove(self)


with _WithoutSpacy():
    import lemminflect
    from lemminflect import getAllInflections, getAllInflectionsOOV, getInflection

# It makes a deep copy for each call, and a turn asks about the same few words again and again.
getAllLemmas = functools.lru_cache(maxsize=4096)(lemminflect.getAllLemmas)  # noqa: N816
