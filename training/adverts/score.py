"""Measures the product on adverts that nothing was fitted to: python -m training.adverts.score

A labelled skill, years, degree or licence is *found* if a requirement holds 60% of its key's words.
A requirement is *junk* if under half of its words belong to a labelled ask. A rubric *needs no
edit* if it has no junk, and each labelled must-have is found as a must-have.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shortlist.errors import UserError
from shortlist.postings.load import load_rubric
from training.adverts.labels import (
    FOLDER,
    Advert,
    is_watched,
    pool_adverts,
    pool_texts,
    written_adverts,
)

FILLERS = set("a an and as at be by for have in is of on or the to with".split())
SCORED = {"skill", "years", "degree", "licence"}
LONGEST = 50  # Words. More is a paragraph that was not split.


@dataclass(frozen=True)
class Wanted:
    key: str
    text: str
    must: bool
    kind: str


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W_]+", text.lower()) if word not in FILLERS}


def share(part: str, whole: str) -> float:
    return len(stems(part) & stems(whole)) / max(len(stems(part)), 1)


def tally(text: str, wanted: list[Wanted]) -> tuple[Counter[str], list[str]]:
    """The counts, and the misses."""
    try:
        made = load_rubric(text.encode(), name="posting.txt").requirements
    except UserError:
        made = []
    counts, misses = Counter(adverts=1, made=len(made)), []
    for ask in (one for one in wanted if one.kind in SCORED):
        holding = [one for one in made if share(ask.key, one.text) >= 0.6]
        right = any(one.must == ask.must for one in holding)
        counts.update(asked=1, found=bool(holding), classed=right, faults=ask.must and not right)
        if not right:
            misses.append(f"{'wrong class' if holding else 'missed'}, must {ask.must}: {ask.text}")
    asks = {one.key: f"{one.key} {one.text}" for one in wanted if one.kind != "eligibility"}
    for one in made:
        named = " ".join(ask for key, ask in asks.items() if share(key, one.text) >= 0.6)
        is_asked = any(share(one.text, ask) >= 0.5 for ask in [named, *asks.values()])
        counts.update(doubtful=one.doubtful)
        if not is_asked or len(one.text.split()) > LONGEST:
            counts.update(junk=1, faults=1, doubtful_junk=one.doubtful)
            misses.append(f"junk: {one.text}")
    counts["clean"] = not counts["faults"]
    return counts, misses


def kept_aside(folder: Path) -> Iterator[tuple[str, list[Wanted]]]:
    """A key or a text is stored as the places of its words."""
    texts = pool_texts(folder)
    for line in (FOLDER / "kept-aside/rubrics.jsonl").read_text("utf-8").splitlines():
        one = json.loads(line)
        text = texts[one["line"]]
        wanted = []
        for key, words, must, kind in one["asks"]:
            key, words = (" ".join(text[a:b] for a, b in spans) for spans in (key, words))
            wanted.append(Wanted(key, words, must, kind))
        yield text, wanted


def from_marks(advert: Advert) -> list[Wanted]:
    text, wanted = advert.text, []
    if advert.language != "en":
        asking = [(text[a:b], label) for a, b, label in advert.spans if label in ("m", "n")]
        return [Wanted(line, line, label == "m", "skill") for line, label in asking]
    for start, end, is_nice, items, _ in advert.phrases:
        for first, last, letter in items:
            whole = text[start : items[0][0]] + text[first:last] + text[items[-1][1] : end]
            kind = "eligibility" if letter[0] == "c" else "soft" if letter in "tw" else "skill"
            wanted.append(Wanted(text[first:last], whole, not is_nice, kind))
    return wanted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adverts", type=Path, help="The folder that holds pool.jsonl.")
    parser.add_argument(
        "--watch", action="store_true", help="Print the misses on those that --watch left out."
    )
    given = parser.parse_args()
    sets = defaultdict(list)
    if given.watch:
        watched = filter(is_watched, pool_adverts(given.adverts))
        sets["watched"] = [(one.text, from_marks(one)) for one in watched]
    else:
        sets["kept aside"] = list(kept_aside(given.adverts))
        for one in written_adverts("kept-aside"):
            for name in (one.language, "other languages"):
                sets[name].append((one.text, from_marks(one)))
    for name, adverts in sets.items():
        n = Counter[str]()
        for text, wanted in adverts:
            counts, misses = tally(text, wanted)
            n.update(counts)
            for miss in misses if given.watch else []:
                print(f"{text[:30]!r}: {miss}")
        print(
            f"{name}: of {n['asked']} asks, found {n['found'] / n['asked']:.3f}, rightly classed "
            f"{n['classed'] / n['asked']:.3f}; junk {n['junk']} of {n['made']}, "
            f"{n['doubtful_junk']} of them among the {n['doubtful']} doubtful; "
            f"no edit {n['clean']} of {n['adverts']}"
        )


if __name__ == "__main__":
    main()
