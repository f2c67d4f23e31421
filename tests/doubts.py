"""Makes chosen verdicts unsure, whatever the judge thinks of them."""

from shortlist.matching.corrected import CORRECTED
from shortlist.matching.judge import Judge


def doubt(monkeypatch, requirement, *, where):
    """In each CV that has the words `where`, when it is judged in this process."""
    assess = Judge.assess

    def doubting(self, cv, corrections=None):
        found = assess(self, cv, corrections)
        for asked, verdict in zip(self.rubric.requirements, found.verdicts, strict=True):
            if verdict.reason != CORRECTED:
                verdict.unsure = asked.text == requirement and where in cv.document.text
                verdict.confidence = 0.55 if verdict.unsure else 0.95
        return found

    monkeypatch.setattr(Judge, "assess", doubting)
