"""Every skill of the vocabulary that a CV names or claims, heard as screening hears it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from shortlist.matching.claims import Claim
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.stance import Listener, Stance
from shortlist.matching.terms import Term, by_key, phrases_of
from shortlist.matching.vocabulary.entries import Entry, Vocabulary, is_rewording

# Screening doubts a mention by the posting's trade, and a search has no posting.
HELD = (Stance.CLAIMED, Stance.SLIGHT, Stance.DOUBTFUL)


class Skills:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._credentials = set(kind.proofs() if (kind := vocabulary.get("credential")) else ())
        self._by_key: dict[str, list[tuple[frozenset[str], Entry]]] = defaultdict(list)
        self.shown: dict[Entry, list[Entry]] = defaultdict(list)  # PostgreSQL shows itself and SQL.
        for entry in vocabulary.entries():
            for proof in proofs(entry):
                self.shown[proof].append(entry)
            for key, phrases in own_term(entry).phrases.items():
                self._by_key[key] += [(phrase.needs, entry) for phrase in phrases]

    def mentioned(self, evidence: Evidence) -> Iterator[tuple[Entry, list[Mention]]]:
        found = {
            entry: None
            for keys in evidence.keys
            for key in sorted(keys & self._by_key.keys())
            for needs, entry in self._by_key[key]
            if needs <= keys
        }
        return ((entry, some) for entry in found if (some := evidence.mentions(own_term(entry))))

    def claim(self, entry: Entry, mentions: list[Mention], evidence: Evidence) -> Mention | None:
        """The first that claims it. The list of licences outweighs an old job's title."""
        term, listener = own_term(entry), _listener(entry)
        is_credential = entry in self._credentials
        listed = [mention for mention in mentions if evidence.licence_at(mention.span)]
        has_lapsed = False
        for mention in [*listed, *(one for one in mentions if one not in listed)]:
            if mention.in_employer or (has_lapsed and mention not in listed):
                continue
            stance = Claim(term, mention, evidence, listener).stance(of_credential=is_credential)
            if stance in HELD:
                return mention
            has_lapsed |= is_credential and stance is Stance.LAPSED
        return None


@lru_cache(maxsize=50_000)
def own_term(entry: Entry) -> Term:
    """Its name and synonyms, without what implies it."""
    term = Term(entry.names[0], 1, False, by_key(phrases_of(entry)), entry.transferable)
    term.is_language = any(kind.names[0] == "foreign language" for kind in entry.implies)
    return term


def proofs(entry: Entry) -> list[Entry]:
    """Itself, and all that show it."""
    reworded = [whole for whole in entry.implies if is_rewording(entry.names[0], whole)]
    wholes = [entry] if entry.shown_by else [entry, *reworded]
    return [proof for whole in wholes for proof in whole.proofs()]


@lru_cache(maxsize=50_000)
def _listener(entry: Entry) -> Listener:
    return Listener(entry.names[0], "")
