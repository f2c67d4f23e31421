"""Fits the judge: python -m training.verdicts.fit_judge DATA"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from shortlist.matching.showing.chances import WEIGHTS_FILE
from shortlist.matching.showing.inputs import MOST_ASKED, MOST_SAID, encode
from training.minilm import export
from training.verdicts.examples import (
    LABELS,
    Example,
    from_cvs,
    from_frames,
    from_pairs,
    from_unsure,
    from_written,
    in_other_hands,
)
from training.verdicts.network import Network

WIDTH, ROWS = MOST_ASKED + MOST_SAID, 12  # Of a batch, in tokens.
RATES = (1e-3, 1e-3, 6e-4)  # Of each pass.
Batch = tuple[dict[str, Tensor], Tensor]


def batches(examples: list[Example]) -> Iterator[Batch]:
    """Pairs share rows, which saves padding. They do not see each other there."""
    rows: list[list[tuple[int, ...]]] = [[] for _ in range(ROWS)]
    bounds, targets = [], []
    for example in examples:
        texts = encode(example.asked, example.line)
        size = sum(map(len, texts))
        if all(len(row) + size > WIDTH for row in rows):
            yield _as_tensors(rows, bounds, targets)
            rows, bounds, targets = [[] for _ in range(ROWS)], [], []
        number, row = next((n, row) for n, row in enumerate(rows) if len(row) + size <= WIDTH)
        for text in texts:
            start = number * WIDTH + len(row)
            row += [(*token, len(bounds)) for token in text]
            bounds.append((start, start + len(text)))
        targets.append([example.labels.count(one) / len(example.labels) for one in LABELS])
    yield _as_tensors(rows, bounds, targets)


def _as_tensors(rows: list, bounds: list, targets: list) -> Batch:
    padded = [row + [(0, 0, 0, 0, -1)] * (WIDTH - len(row)) for row in rows]
    return {"tokens": torch.tensor(padded), "bounds": torch.tensor(bounds)}, torch.tensor(targets)


def fit(model: Network, examples: list[Example], rate: float, output: Path) -> None:
    steps = list(batches(examples))
    print(f"{len(examples)} pairs in {len(steps)} steps", flush=True)
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 60, 1) * (1 - step / len(steps))
    )
    began, losses = time.monotonic(), []
    for number, (inputs, targets) in enumerate(steps, 1):
        loss = -(model.train()(**inputs)[0] * targets).sum(1).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if number % 100 == 0 or number == len(steps):
            seconds, recent = time.monotonic() - began, sum(losses[-100:]) / len(losses[-100:])
            print(f"Step {number}, {seconds:.0f} s, loss {recent:.3f}", flush=True)
    export(model, steps[0][0], ["chances"], output, quantised=True)


def examples_for(data: Path, number: int, dice: random.Random) -> list[Example]:
    """The last pass is shorter, and dwells on plain claims and near misses."""
    examples = [
        *dict.fromkeys(from_cvs(data, dice)),
        *from_pairs(data, dice),
        *from_written("*"),
        *from_frames(6, dice),
        *(from_unsure(data) if number else []),
    ]
    if number == len(RATES) - 1:
        examples = dice.sample(examples, len(examples) * 2 // 5)
        examples += [*from_written("plain-*"), *from_written("near-misses")] * 2
    dice.shuffle(examples)
    return [in_other_hands(example, dice) for example in examples]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the public data.")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    torch.manual_seed(0)
    model, dice = Network(), random.Random(0)
    for number, rate in enumerate(RATES):
        fit(model, examples_for(given.data, number, dice), rate, given.output)


if __name__ == "__main__":
    main()
