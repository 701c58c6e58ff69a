"""Writes an answer from retrieved posts, with a sequence-to-sequence model. An optional extra."""

from collections.abc import Sequence
from pathlib import Path

from assistant.errors import HearoutError, needs_extra

_MOST_WORDS_READ, _MOST_TOKENS_WRITTEN = 250, 60


class Generator:
    def __init__(self, model: str) -> None:
        with needs_extra("Generating answers", "generate"):
            import torch  # noqa: F401 (transformers would only warn of its absence)
            from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
        name, _, revision = (model, "", "") if Path(model).is_dir() else model.partition("@")
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name, revision=revision or "main")
            self._model = AutoModelForSeq2SeqLM.from_pretrained(name, revision=revision or "main")
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise HearoutError(f"The generator {model} cannot be loaded: {cause}") from error

    def answer(self, question: str, passages: Sequence[str]) -> str:
        read = " ".join(" ".join(passages).split()[:_MOST_WORDS_READ])
        prompt = f"Read this and answer in a full sentence.\n\n{read}\n\nQuestion: {question}"
        given = self._tokenizer(prompt, return_tensors="pt", truncation=True)
        (written,) = self._model.generate(
            **given, min_new_tokens=8, max_new_tokens=_MOST_TOKENS_WRITTEN, no_repeat_ngram_size=3
        )
        return str(self._tokenizer.decode(written, skip_special_tokens=True))
