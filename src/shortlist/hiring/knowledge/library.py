"""Finding passages, by their meaning and their words."""

from typing import Self

import numpy as np
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.knowledge.model import Citation
from shortlist.hiring.knowledge.queries import IN_USE, visible_to
from shortlist.hiring.knowledge.tables import Article, ArticlePassage, ArticleVersion
from shortlist.matching import weights
from shortlist.matching.terms import FRAMING
from shortlist.text import vectors
from shortlist.text.words import keys, words

MEANING = 0.6  # The rest of a score is the share of the words, by weight, that a passage has.
RELATED, CLOSE = 0.25, 0.4  # Least scores: for a person who searches, and for citing unasked.
LONGEST_QUERY = 1000


class Library:
    """It is loaded whole, and can be searched after the transaction has ended."""

    def __init__(self, db: Session, *where: ColumnElement[bool]) -> None:
        query = (
            select(Article, ArticleVersion.title, ArticlePassage)
            .join(ArticleVersion, IN_USE)
            .join(ArticlePassage, ArticlePassage.article_id == Article.id)
            .where(~Article.retired, *where)
            .order_by(Article.id, ArticlePassage.number)
        )
        found = db.execute(query).all()
        self._passages = [
            Citation.model_validate(
                {"article": article.id, "version": article.version, "kind": article.kind}
                | {"title": title, "passage": one.number, "heading": one.heading, "text": one.text}
            )
            for article, title, one in found
        ]
        self._keys = [keys(f"{one.title} {one.heading} {one.text}") for one in self._passages]
        packed = np.frombuffer(b"".join(one.vector for *_, one in found), np.float16)
        self._vectors = packed.reshape(-1, vectors.MINILM_SIZE).astype(np.float32)

    @classmethod
    def of(cls, db: Session, actor: Actor) -> Self:
        return cls(db, visible_to(actor))

    @classmethod
    def for_job(cls, db: Session, job_id: int) -> Self:
        """Approved answers are for candidates, and say nothing about judging them."""
        theirs = Article.job_id.is_(None) & (Article.kind != "posting") | (Article.job_id == job_id)
        return cls(db, theirs, Article.kind != "answer")

    def find(self, text: str, *, least: float = RELATED, limit: int = 20) -> list[Citation]:
        """Best first."""
        text = text[:LONGEST_QUERY].encode(errors="replace").decode()
        said = {word.key: weights.weight(word.text) for word in words(text)}
        asked = {key: weight for key, weight in said.items() if key not in FRAMING} or said
        if not (asked and self._passages):
            return []
        shares = [sum(asked[key] for key in asked if key in held) for held in self._keys]
        scores = MEANING * (self._vectors @ vectors.minilm([text])[0])
        scores += (1 - MEANING) * np.array(shares, np.float32) / sum(asked.values())
        best = np.argsort(-scores, kind="stable")[:limit]
        return [self._passages[number] for number in best if scores[number] >= least]
