"""The last try at a request that only reads: which example is nearest in meaning."""

from functools import cache
from typing import Literal

from shortlist.text import vectors

Kind = Literal["status", "top", "find", "other"]
NEAR = 0.42
_EXAMPLES: dict[Kind, list[str]] = {
    "status": [
        "How many people have applied?",
        "How is the hiring for this job going?",
        "Give me the current state of the applications",
        "Is there anything new for me today?",
        "What is still waiting to be done?",
        "How far have we got with this vacancy?",
    ],
    "top": [
        "Who are the best candidates?",
        "Which applicants have the highest scores?",
        "Who should I interview first?",
        "Show the candidates in order",
        "Who looks good so far?",
        "Which candidates fit the job well?",
    ],
    "find": [
        "Is there anyone who has worked in banking?",
        "Which applicants have experience with this technology?",
        "Do any of these people speak German?",
        "I am looking for a person with a degree in physics",
    ],
    "other": [
        "What is a fair salary for this job?",
        "How can I attract better candidates?",
        "Write a message to the candidates",
        "What makes a good interview process?",
        "Where should we advertise this job?",
        "What is the difference between these two technologies?",
        "Is this legal?",
        "Change the requirements of the job",
        "Move the candidates to the next stage",
    ],
}


@cache
def _meanings() -> tuple[list[Kind], vectors.Vectors]:
    pairs = [(kind, text) for kind, texts in _EXAMPLES.items() for text in texts]
    return [kind for kind, _ in pairs], vectors.minilm([text for _, text in pairs])


def nearest_kind(text: str) -> Kind:
    kinds, meanings = _meanings()
    likeness = meanings @ vectors.minilm([text.encode(errors="replace").decode()])[0]
    return kinds[likeness.argmax()] if likeness.max() >= NEAR else "other"
