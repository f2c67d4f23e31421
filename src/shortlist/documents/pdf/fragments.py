"""Joins a page's visible words into fragments: stretches of one line without a wide gap."""

import numpy as np

from shortlist.documents.characters import repair
from shortlist.documents.layout.model import Fragment
from shortlist.documents.pdf.calls import Floats, Integers, Mask
from shortlist.documents.pdf.objects import Objects
from shortlist.documents.pdf.words import Words

Box = tuple[float, float, float, float]

_BULLETS = set("•●■▪◆❖➢➤✓✔§Øüv\uf0a7\uf0d8\uf0fc\uf076\uf06e\uf06c")


def main_turn(words: Words, visible: Mask) -> int:
    """The direction in which most of the page is written."""
    weights = words.lengths[visible]
    return int(np.bincount(words.turns[visible], weights, minlength=4).argmax())


def upright(boxes: Floats, page: Box, turn: int) -> Floats:
    """Left, top, right and bottom from the top left corner, as a reader would hold the page."""
    width, height = page[2] - page[0], page[3] - page[1]
    left, bottom, right, top = (boxes - (page[0], page[1], page[0], page[1])).T
    top, bottom = height - top, height - bottom
    for _ in range(turn):
        left, top, right, bottom = height - bottom, left, height - top, right
        width, height = height, width
    return np.stack([left, top, right, bottom], axis=1)


def join_words(words: Words, visible: Mask, page: Box, turn: int) -> list[Fragment]:
    kept = np.flatnonzero(visible)
    if not len(kept):
        return []
    left, top, right, bottom = upright(words.boxes[kept], page, turn).T
    sizes, sideways = words.sizes[kept], words.turns[kept] != turn
    em = np.maximum(sizes, np.roll(sizes, 1))
    gaps = np.maximum(left - np.roll(right, 1), np.roll(left, 1) - right)
    overlap = np.minimum(bottom, np.roll(bottom, 1)) - np.maximum(top, np.roll(top, 1))
    level = overlap > 0.5 * np.minimum(bottom - top, np.roll(bottom - top, 1))
    sideways_before = np.roll(sideways, 1)
    apart = np.where(sideways & sideways_before, gaps > 0, ~level | (sideways ^ sideways_before))
    apart[0] = True
    # A hidden word may have stood between two visible ones, with the only space before it.
    spaces = np.diff(np.cumsum(words.after_space)[kept], prepend=0) > 0
    guessed = words.guessed_space[kept]
    if guessed.sum() < 0.6 * spaces.sum():
        # This file writes its spaces, so a narrow gap is only loose lettering.
        spaces &= ~guessed | (gaps > 0.18 * em)
    spaces |= ~sideways & (gaps > 0.25 * em)
    texts = [words.texts[word] for word in kept.tolist()]
    for place in np.flatnonzero(words.icons[kept]).tolist():
        # An icon's character is an arbitrary one, unless it is one of Word's bullets.
        texts[place] = "• " if texts[place] in _BULLETS else " "
    letters, gaps = words.lengths[kept], gaps / np.maximum(em, 1)
    for span in _letter_spaced(texts, letters, spaces, apart | (gaps > 1.8)):
        gaps[span] -= np.median(gaps[span][spaces[span]])
        spaces[span] &= gaps[span] > 0.14
        gaps[span] = 0
    firsts = np.flatnonzero(apart | (gaps > 0.85))
    totals = np.add.reduceat(letters, firsts)
    texts = [
        " " + text if space else text for text, space in zip(texts, spaces.tolist(), strict=True)
    ]
    columns = (
        firsts,
        np.append(firsts[1:], len(kept)),
        np.minimum.reduceat(left, firsts),
        np.maximum.reduceat(right, firsts),
        np.add.reduceat((top + bottom) / 2 * letters, firsts) / totals,
        np.add.reduceat(sizes * letters, firsts) / totals,
        np.add.reduceat(words.bold[kept] * letters, firsts) > totals / 2,
        sideways[firsts],
        np.minimum.reduceat(top, firsts),
        np.maximum.reduceat(bottom, firsts),
    )
    fragments = []
    for first, end, x0, x1, middle, size, bold, turned, y0, y1 in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        text = "".join(texts[first:end])
        if text := repair(text):
            fragment = Fragment(text, x0, middle - size / 2, x1, middle + size / 2, bold)
            fragment.reach = (y0, y1) if turned else None
            fragments.append(fragment)
    return fragments


def _letter_spaced(texts: list[str], letters: Integers, spaces: Mask, breaks: Mask) -> list[slice]:
    """The stretches that are written L I K E  T H I S, each without its first letter."""
    firsts = np.flatnonzero(breaks)
    counts = np.diff(firsts, append=len(texts))
    short = np.add.reduceat(letters, firsts) < 1.5 * counts
    chosen = short & (np.add.reduceat(spaces & ~breaks, firsts) >= 3)
    return [
        slice(first + 1, first + count)
        for first, count in zip(firsts[chosen].tolist(), counts[chosen].tolist(), strict=True)
        if sum(map(str.isalnum, texts[first : first + count])) > 0.6 * count
    ]


def mark_bullets(fragments: list[Fragment], objects: Objects, page: Box, turn: int) -> None:
    """Browsers draw a list's marker as a small shape, not as a character."""
    boxes = upright(objects.bounds, page, turn)
    width, height = (boxes[:, 2:] - boxes[:, :2]).T
    dots = boxes[(width > 1.5) & (width < 7) & (np.abs(width - height) < 1)][:500]
    if not len(dots) or not 0 < len(fragments) < 5000:
        return
    left, top, bottom = np.array([(f.left, f.top, f.bottom) for f in fragments]).T[:, :, None]
    edges, middles = dots[:, 2], (dots[:, 1] + dots[:, 3]) / 2
    near = (middles > top) & (middles < bottom) & (edges < left + 1)
    near &= edges > left - 2.5 * (bottom - top)
    # Several dots in a row are a rating.
    for place in np.flatnonzero(near.sum(axis=1) == 1).tolist():
        before, fragment = fragments[place - 1], fragments[place]
        beside = (
            before.is_level_with(fragment) and 0 < fragment.left - before.right < 3 * before.size
        )
        if not beside and not fragment.text.startswith("•"):
            fragment.text, fragment.indent = "• " + fragment.text, fragment.left
            fragment.left = float(dots[near[place].argmax(), 0])
