"""The child processes in which a worker reads and scores CVs."""

from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.text.model_files import ensure_model
from shortlist.workers import Workers

UNBOUNDED = 10**6


def start_processes(expected: int = UNBOUNDED) -> Workers:
    # Otherwise a fault of the set-up would be put down to each application in turn.
    ensure_model()
    load_vocabulary()
    return Workers(expected, warm_up="shortlist.screening.tasks:warm_up")
