"""The index as one search sees it: a row for each application that it may find."""

import numpy as np

from shortlist.hiring.search.memory import Array, Block
from shortlist.hiring.search.pool import Members
from shortlist.hiring.search.ranking import Ranking, rank
from shortlist.hiring.search.wanted import Wanted, WantedSkill


class View:
    def __init__(self, blocks: list[Block], members: Members) -> None:
        self.blocks, self.members = blocks, members
        self.ids, self.blind = members["id"], members["blind"]
        self._people, entries = members["candidate"], members["entry"]
        self._held = np.concatenate([np.zeros(0, int), *(block.ids for block in blocks)])
        self.indexed = np.isin(entries, self._held)
        self._places = np.where(self.indexed, np.searchsorted(self._held, entries), -1)

    def column(self, by_block: list[Array], otherwise: float) -> Array:
        """From a value for each entry to one for each row."""
        column: Array = np.concatenate([*by_block, [otherwise]])[self._places]
        return column

    def rank(self, wanted: Wanted | None, semantic: int) -> Ranking:
        if wanted is None or not self.indexed.any():
            nobody = np.zeros(len(self.ids), bool)
            return Ranking(np.zeros(len(self.ids)), nobody, nobody)
        blind = np.zeros(len(self._held), bool)
        blind[self._places[self.indexed & self.blind]] = True
        ranking = rank(self.blocks, wanted, semantic, blind=blind)
        return Ranking(*(self.column([values], False) for values in ranking))

    def showing(self, skills: list[WantedSkill]) -> Array:
        shown = np.ones(len(self.ids), bool)
        for group in (group for skill in skills for group in skill.groups):
            shown &= self.column([block.together(group) for block in self.blocks], False)
        return shown

    def count_people(self, rows: Array, *, but: Array) -> int:
        return len(np.setdiff1d(self._people[rows & self.indexed], self._people[but]))

    def one_each(self, rows: Array) -> Array:
        """Each person's first row. A blind one beside a named one would give its name away, or
        by its place in the order tell of it, so then only the named ones count."""
        has_named = np.isin(self._people[rows], self._people[rows[~self.blind[rows]]])
        rows = rows[~(self.blind[rows] & has_named)]
        firsts: Array = rows[np.sort(np.unique(self._people[rows], return_index=True)[1])]
        return firsts
