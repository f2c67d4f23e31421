"""An application's history in words. The checklist has the agents' routine steps."""

from collections.abc import Mapping
from typing import Any

UNDONE = {
    "advanced": "the move",
    "rejected": "the rejection",
    "withdrawn": "the withdrawal",
    "merged": "the merge",
    "kept_apart": "the answer to the proposed duplicate",
    "held": "the hold",
    "released": "the release",
    "decision_sent": "the mark as sent",
    "cv_received": "the newer CV",
    "letter_received": "the cover letter",
}
_SENTENCES = {
    "screened": "screened it",
    "rescored": "scored it again",
    "advanced": "moved it from {from} to {to}",
    "rejected": "rejected it at {from}",
    "withdrawn": "withdrew it at {from}",
    "undone": "took back {what}",
    "cv_received": "added a CV",
    "letter_received": "added a cover letter",
    "requested": "asked for it to be processed",
    "held": "put it on hold",
    "released": "took it off hold",
    "step_failed": "failed at attempt {attempt}",
    "retried": "asked for a retry",
    "duplicate_proposed": "proposed {other} as a duplicate",
    "merged": "joined it with {other} as one person's",
    "kept_apart": "kept it apart from {other}",
    "decision_sent": "marked the decision as sent",
    "corrected": "corrected {kind}",
    "correction_removed": "took back a correction of {kind}",
    "model_judged": "asked a language model for verdicts, and got {given} of {asked}",
    "deep_reviewed": "reviewed it in depth, to round {round}",
    "interviewers_set": "changed who interviews the candidate",
    "withdrawal_asked": "asked to withdraw",
    "withdrawal_declined": "set the request to withdraw aside",
    "questions_asked": "prepared questions",
    "questions_answered": "sent their answers",
    "questions_expired": "closed the questions after a week, with {answers} answered",
    "recording_agreed": "agreed to be recorded",
    "answer_rated": "rated an answer",
    "interview_planned": "planned interview {round}",
    "interview_booked": "booked interview {round}",
    "interview_moved": "moved interview {round}",
    "interview_cancelled": "cancelled interview {round}",
    "interview_declined": "found that an invitation to interview {round} was declined",
    "interview_blocked": "found no time for interview {round}",
    "interview_missed": "recorded a no-show at interview {round}",
    "interview_scored": "scored interview {round}",
    "looked_up": "looked them up",
    "sync_halted": "could not keep it in step with the ATS",
    "sync_answered": "settled a question of the sync",
    "notice_given": "was shown how applications are assessed and kept",
    "pool_agreed": "agreed to be kept for other jobs",
    "pool_declined": "did not agree to be kept for other jobs",
    "legal_hold_set": "set a legal hold",
    "legal_hold_lifted": "lifted the legal hold",
    "hire_rated": "said how the hire has turned out",
    "mail_approved": "approved {about}",
    "mail_sent": "sent {about}",
    "mail_withdrawn": "withdrew {about}",
    "mail_failed": "could not send {about}",
    "mail_unknown": "may or may not have sent {about}",
    "mail_bounced": "found that {about} bounced",
    "mail_answered": "answered {about}",
    "mail_received": "received a mail from them",
    "mail_filed": "filed a received mail here",
    "unsubscribed": "unsubscribed from outreach",
}
_CORRECTED = {
    "verdict": "a verdict",
    "job": "a job",
    "degree": "the qualification",
    "contact": "the contact details",
}


def deed(type: str, data: Mapping[str, Any]) -> str | None:
    """What the event's actor did, or None for a routine step."""
    words = {"what": UNDONE.get(data.get("what", "")), "kind": _CORRECTED.get(data.get("kind", ""))}
    words["other"] = f"application {data['other']}" if "other" in data else "another application"
    words["about"] = f"mail {data.get('mail')} ({str(data.get('about')).replace('_', ' ')})"
    sentence = _SENTENCES.get(type)
    return sentence and sentence.format_map({**data, **words})
