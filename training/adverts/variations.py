"""The same advert as someone else would have typed it, so that each pass shows something new."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from shortlist.postings.rows import Sentence
from training.adverts.labels import FOLDER, Advert, Labelled, Mark, marks_of

_OWN_WEIGHT = re.compile(r"(?i)\b(?:must|requir|essential|mandatory|need|necessary|have to)")


_NOUN_PHRASE = re.compile(
    r"(?:An?|Experience|Knowledge|Familiarity|Proficiency|Strong|Good|Valid|Previous|\d\S*) "
)


def listed_items() -> list[Labelled]:
    items = []
    for line in (FOLDER / "written/items.list").read_text("utf-8").splitlines():
        advert = Advert.from_lines("item", "en", [f"m|{line}"])
        marks = marks_of(advert)
        own = [marks.get(place) for place in range(len(advert.text))]
        items.append(Labelled(Sentence(advert.text), "must", own))
    return items


class Variations:
    def __init__(self, adverts: list[tuple[str, list[Labelled]]], dice: random.Random) -> None:
        self.dice = dice
        self.headings: dict[tuple[str, str], list[str]] = defaultdict(list)
        for line in (FOLDER / "written/headings.tsv").read_text("utf-8").splitlines():
            language, under, heading = line.split("\t")
            self.headings[language, under].append(heading)
        self.lists: dict[tuple[str, str], list[list[Labelled]]] = defaultdict(list)
        for language, advert in adverts:
            for label, run in groupby(advert, lambda one: one.label[0]):
                self.lists[language, label].append(list(run))
        self.items = listed_items()
        self.frames = (FOLDER / "written/frames.list").read_text("utf-8").splitlines()
        asking = [one for run in self.lists["en", "m"] for one in run]
        self.phrases = [one for one in [*asking, *self.items] if _is_noun_phrase(one)]

    def of(self, language: str, advert: list[Labelled], *, quick: bool) -> list[Labelled]:
        """A `quick` one has lost most of the sentences that ask for nothing."""
        chance = self.dice.random
        if language != "en" and chance() < 0.6:
            advert = self._assembled(language, advert)
        elif language == "en":
            if chance() < 0.15:
                advert = self._with_wishes(advert)
            if chance() < 0.5:
                advert = self._with_more_asks(advert)
        if chance() < 0.1 and len(advert) > 2 and advert[0].label == "title":
            advert = advert[1:]
        if chance() < 0.08:  # People type far shorter adverts than the boards hold.
            advert = self._shortened(advert, ("other", "duty", "condition", "must", "nice"))
        elif quick:
            advert = self._shortened(advert, ("other", "duty", "condition"))
        for mark, plain in (("marker", ""), ("bold", False), ("spaced", False)):
            if chance() < 0.15:
                advert = [
                    replace(one, sentence=replace(one.sentence, **{mark: plain})) for one in advert
                ]
        return advert

    def _heading(self, language: str, under: str) -> Labelled:
        text = self.dice.choice(self.headings[language, under]).rstrip(":")
        text = (text.upper() if self.dice.random() < 0.1 else text) + self.dice.choice(["", ":"])
        sentence = Sentence(text, bold=self.dice.random() < 0.3, spaced=self.dice.random() < 0.8)
        return Labelled(sentence, "heading", [None] * len(text))

    def _with_wishes(self, advert: list[Labelled]) -> list[Labelled]:
        """Real adverts have few lists of nice-to-haves, so the end of a list becomes one."""
        places = [
            number
            for number in range(2, len(advert))
            if all(one.label == "must" for one in advert[number - 2 : number + 1])
            and not advert[number].sentence.runs_on
        ]
        if not places:
            return advert
        start = end = self.dice.choice(places)
        while end < len(advert) and advert[end].label in ("must", "nice"):
            end += 1
        wishes = [
            _as_wish(one) for one in advert[start:end] if not _OWN_WEIGHT.search(one.sentence.text)
        ]
        if not wishes:
            return advert
        return [*advert[:start], self._heading("en", "n"), *wishes, *advert[end:]]

    def _with_more_asks(self, advert: list[Labelled]) -> list[Labelled]:
        """Real adverts have too few of the sentences that are hard to cut or to weigh."""
        places = [number for number, one in enumerate(advert) if one.label == "must"]
        advert = list(advert)
        for place in sorted(self.dice.sample(places, min(len(places), 3)), reverse=True):
            looks = advert[place].sentence
            is_item = self.dice.random() < 0.5 and not looks.runs_on
            made = self.dice.choice(self.items) if is_item else self._framed()
            sentence = replace(looks, text=made.sentence.text)
            advert.insert(place, replace(made, sentence=sentence))
        return advert

    def _framed(self) -> Labelled:
        pieces = re.split(r"\{([mnxo])\}", self.dice.choice(self.frames))
        text = pieces[0]
        marks: list[Mark | None] = [None] * len(text)
        for number, (slot, words) in enumerate(zip(pieces[1::2], pieces[2::2], strict=True)):
            phrase = self.dice.choice(self.phrases)
            phrase = _as_wish(phrase) if slot == "n" else phrase
            filling = phrase.sentence.text.rstrip(".")
            own = [mark and replace(mark, phrase=number) for mark in phrase.marks[: len(filling)]]
            marks += ([None] * len(filling) if slot == "o" else own) + [None] * len(words)
            text += (filling[0].lower() + filling[1:] if text else filling) + words
        slots = set(pieces[1::2])
        label = "must" if slots & {"m", "x"} else "nice" if "n" in slots else "other"
        return Labelled(Sentence(text), label, marks)

    def _shortened(self, advert: list[Labelled], labels: tuple[str, ...]) -> list[Labelled]:
        kept = []
        for label, group in groupby(advert, lambda one: one.label):
            run = list(group)
            if label in labels:
                count = min(len(run), self.dice.randint(1, 3))
                run = [run[place] for place in sorted(self.dice.sample(range(len(run)), count))]
            kept += run
        return kept

    def _assembled(self, language: str, advert: list[Labelled]) -> list[Labelled]:
        """Few adverts are written in each other language, so their lists are dealt out anew."""
        order = self.dice.choice(["dmno", "odmno", "mno", "mndo", "dmo", "mn", "dmn", "domn"])
        marker = self.dice.choice(["-", "-", ""])
        made = advert[:1]
        for under in order:
            source = "m" if under == "n" and self.dice.random() < 0.7 else under
            runs = self.dice.choices(self.lists[language, source], k=6)
            items = [one for run in runs for one in run if one.sentence.marker]
            items = items[: self.dice.randint(1, 3 if under == "n" else 6)]
            if items:
                made.append(self._heading(language, under))
            for one in items:
                one = replace(one, sentence=Sentence(one.sentence.text, marker))
                made.append(_as_wish(one) if under == "n" else one)
        return made


def _is_noun_phrase(one: Labelled) -> bool:
    """A short sentence that is one phrase from end to end."""
    text = one.sentence.text.rstrip(".")
    first, last = one.marks[0], one.marks[len(text) - 1]
    is_whole = first and last and first.phrase == last.phrase
    return bool(is_whole and _NOUN_PHRASE.match(text)) and len(text) < 60


def _as_wish(one: Labelled) -> Labelled:
    marks = [
        replace(mark, weight="nice") if mark and mark.weight == "must" else mark
        for mark in one.marks
    ]
    return replace(one, label="nice", marks=marks)
