"""The stages, and the moves between them that a person may make."""

from typing import Literal, get_args

Stage = Literal[
    "applied", "screened", "questions", "interview", "offer", "hired", "rejected", "withdrawn"
]
STAGES: tuple[str, ...] = get_args(Stage)
OPEN = STAGES[: STAGES.index("hired")]
# Only the screening agent moves an application from applied to screened.
_FORWARD = {
    "applied": (),
    "screened": ("interview", "questions"),
    "questions": ("screened",),
    "interview": ("offer",),
    "offer": ("hired",),
}


def forward_stages(stage: str) -> tuple[str, ...]:
    return _FORWARD.get(stage, ())


def next_stages(stage: str) -> tuple[str, ...]:
    return (*_FORWARD[stage], "rejected", "withdrawn") if stage in OPEN else ()
