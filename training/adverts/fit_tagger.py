"""Fits the advert tagger: python -m training.adverts.fit_tagger ADVERTS"""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from shortlist.postings.tagger.inputs import encode
from shortlist.postings.tagger.reading import WEIGHTS_FILE
from shortlist.postings.tagger.tags import CLASSES, WEIGHTS, Role
from training.adverts.labels import (
    Labelled,
    Mark,
    is_watched,
    labelled_sentences,
    pool_adverts,
    written_adverts,
)
from training.adverts.network import Tagger
from training.adverts.variations import Variations
from training.minilm import export

OUTPUTS = ("classes", "roles", "weights")
NO_LABEL = -100
RATE = 1.5e-3
ADVERTS_IN_A_STEP = 4


def role_of(mark: Mark | None, before: Mark | None) -> Role:
    if not mark:
        return Role.DROPPED
    opens = not before or before.phrase != mark.phrase
    if mark.part == "lead":
        return Role.OPENING_LEAD if opens else Role.LEAD
    if mark.part == "item":
        return Role.OPENING_ITEM if opens else Role.ITEM if before == mark else Role.NEW_ITEM
    return Role.JOINT if mark.part == "joint" else Role.TAIL


def as_tensors(advert: list[Labelled]) -> tuple[dict[str, Tensor], list[Tensor]]:
    """The inputs, and the class of each sentence and the role and weight of each token."""
    inputs = encode([one.sentence for one in advert])
    roles = np.full(inputs.arrays["tokens"][..., 0].size, NO_LABEL)
    weights = roles.copy()
    for one, words in zip(advert, inputs.words, strict=True):
        marks = [one.marks[word.start] for word in words]
        if not any(marks):
            continue
        for word, mark, before in zip(words, marks, [None, *marks], strict=False):
            roles[word.token] = role_of(mark, before)
            if mark and mark.weight:
                weights[word.token] = WEIGHTS.index(mark.weight)
    classes = [CLASSES.index(one.label) for one in advert]
    tensors = {name: torch.from_numpy(array) for name, array in inputs.arrays.items()}
    return tensors, [torch.tensor(targets) for targets in (classes, roles, weights)]


def loss_of(model: Tagger, advert: list[Labelled]) -> Tensor:
    inputs, targets = as_tensors(advert)
    classes, roles, weights = (
        functional.cross_entropy(scores, target, reduction="sum", label_smoothing=0.02)
        for scores, target in zip(model(**inputs), targets, strict=True)
    )
    return (classes + 0.4 * roles + 0.3 * weights) / 100


def fit(
    adverts: list[tuple[str, list[Labelled]]],
    watched: list[list[Labelled]],
    passes: int,
    output: Path,
) -> None:
    torch.manual_seed(0)
    dice = random.Random(0)
    variations, model = Variations(adverts, dice), Tagger()
    optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=0.05, fused=True)
    steps = passes * -(-len(adverts) // ADVERTS_IN_A_STEP)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 100, 1) * (1 - step / steps)
    )
    began = time.monotonic()
    for number in range(passes):
        model.train()
        dice.shuffle(adverts)
        for start in range(0, len(adverts), ADVERTS_IN_A_STEP):
            for language, advert in adverts[start : start + ADVERTS_IN_A_STEP]:
                quick = number < passes - 1 and dice.random() < 0.8
                loss_of(model, variations.of(language, advert, quick=quick)).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
        seconds = time.monotonic() - began
        print(f"Pass {number + 1}, {seconds:.0f} s", accuracies(model, watched), flush=True)
        export(model, as_tensors(adverts[0][1])[0], list(OUTPUTS), output)


@torch.no_grad()
def accuracies(model: Tagger, adverts: list[list[Labelled]]) -> dict[str, float]:
    model.eval()
    right, seen = Counter[str](), Counter[str]()
    for advert in adverts:
        inputs, targets = as_tensors(advert)
        for name, scores, target in zip(OUTPUTS, model(**inputs), targets, strict=True):
            right[name] += int((scores.argmax(1) == target).sum())
            seen[name] += int((target != NO_LABEL).sum())
    return {name: round(right[name] / seen[name], 3) for name in seen}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adverts", type=Path, help="The folder that holds pool.jsonl.")
    parser.add_argument("--passes", type=int, default=7)
    parser.add_argument("--watch", action="store_true", help="Leave some out, to measure on.")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    adverts, watched = [], []
    for advert in pool_adverts(given.adverts):
        if given.watch and is_watched(advert):
            watched.append(labelled_sentences(advert))
        else:
            adverts.append(("en", labelled_sentences(advert)))
    for advert in written_adverts():
        times = 1 if advert.language == "en" else 2
        adverts += [(advert.language, labelled_sentences(advert))] * times
    fit(adverts, watched, given.passes, given.output)


if __name__ == "__main__":
    main()
