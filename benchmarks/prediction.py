"""SLUICE's other strategy: t5-small, fine-tuned to guess the rest of a cut question."""

import json
import random

import cuts
import torch
from harness import CORPORA, RESULTS, plain
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from assistant.training.corpora import read_rows

BASE, TASK = "google-t5/t5-small", "complete the question: "
REVISION = "df1b051c49625cf57a3d0d8d3863ed4d13564fe4"
EPOCHS, BATCH = 2, 24
GUESSES = RESULTS / "predictions.json"


def fine_tuned(tokenizer):
    torch.manual_seed(0)
    tested = {plain(row["original"]["question"]) for row in read_rows(CORPORA, "sluice/test")}
    pairs = [
        (TASK + plain(cut.question), plain(cut.completion))
        for name in ("lcquad2/train", "wikiwebquestions/train")
        for cut in cuts.load(name)
        if plain(cut.whole_question) not in tested
    ]
    pairs.sort(key=lambda pair: len(pair[0]))
    batches = [pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH)] * EPOCHS
    random.Random(0).shuffle(batches)
    model = AutoModelForSeq2SeqLM.from_pretrained(BASE, revision=REVISION).train()
    optimiser = torch.optim.AdamW(model.parameters(), lr=5e-4, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(batches))
    print(f"Fine-tuning {BASE} on {len(pairs)} cuts", flush=True)
    for batch in batches:
        given, wanted = (
            tokenizer(
                list(texts), padding=True, truncation=True, max_length=most, return_tensors="pt"
            )
            for texts, most in zip(zip(*batch, strict=True), (48, 10), strict=True)
        )
        labels = wanted.input_ids.masked_fill(wanted.attention_mask == 0, -100)
        model(**given, labels=labels).loss.backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return model.eval()


def completions(fragments):
    """A guess for each fragment. The model and its guesses are kept between runs."""
    known = json.loads(GUESSES.read_bytes()) if GUESSES.exists() else {}
    if new := sorted(set(fragments) - known.keys(), key=len):
        tokenizer, folder = AutoTokenizer.from_pretrained(BASE, revision=REVISION), RESULTS / "t5"
        if not folder.exists():
            fine_tuned(tokenizer).save_pretrained(folder)
        model = AutoModelForSeq2SeqLM.from_pretrained(folder)
        for start in range(0, len(new), 64):
            batch = new[start : start + 64]
            given = tokenizer([TASK + each for each in batch], padding=True, return_tensors="pt")
            guesses = model.generate(**given, max_new_tokens=10)
            known |= zip(
                batch, tokenizer.batch_decode(guesses, skip_special_tokens=True), strict=True
            )
        GUESSES.write_text(json.dumps(known))
    return known
