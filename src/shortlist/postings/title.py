"""Finds the job's title."""

import re

from shortlist.postings.tagger.reading import Tagged

_LABEL = re.compile(
    r"(?i)(?:(?:job|position|post|role) title|title|position|post|role|vacancy|subject"
    r"|(?:job|position) description|notice of vacancy|(?:we(?:['’]re| are)|now) hiring|wanted"
    r"|puesto|poste) ?(?::\s*|\t| [-–] |!+ )(.+)"
)
_EXTRAS = re.compile(
    r"(?: (?:wanted|needed|required|sought)\b| (?:at|@) (?-i:[A-Z])|\t"
    r"|(?: [-–—]|,) (?=earn|(?:up )?to |[$£€]|apply)).*",
    re.IGNORECASE,
)
_SOUGHT = re.compile(
    r"(?i)(?:looking for|seeking|seeks|hiring|recruiting(?: for)?|needs?) an? "
    r"(?:(?:experienced|skilled|talented|motivated|dedicated|reliable|friendly|and),? )*"
    r"([\w/&' -]{3,60}?)(?= (?:to|with|who|for|in|at|on|based)\b|[.,!(]|$)"
)
_NEAR_THE_TOP = 15  # Sentences.
_LIKELY = 0.3


def take_title(sentences: list[Tagged]) -> tuple[str | None, list[Tagged]]:
    """The title, and the sentences without the one that holds nothing else."""
    top = sentences[:_NEAR_THE_TOP]
    titles = [one for one in top if one.likeliest == "title"]
    titles = titles or [one for one in top if one.chances["title"] > _LIKELY]
    if titles:
        labelled = (one for one in titles if re.match(r"(?i)\w+ title\b", one.text))
        chosen = next(labelled, titles[0])
        return _tidy(chosen.text), [one for one in sentences if one is not chosen]
    sought = _SOUGHT.search(" ".join(one.text for one in top[:4]))
    return (sought[1] if sought else None), sentences


def _tidy(title: str) -> str | None:
    if label := _LABEL.fullmatch(title):
        title = label[1]
    title = re.sub(r"^\[\w+\] ", "", _EXTRAS.sub("", title[:200]))
    return title.strip(" !:,-–") or None
