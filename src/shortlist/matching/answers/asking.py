"""A plain question for a requirement that a CV leaves unproven."""

from shortlist.matching.education import Degree
from shortlist.matching.needs import is_credential
from shortlist.postings.model import Requirement
from shortlist.postings.years import years_asked


def question_for(requirement: Requirement) -> str:
    """It quotes the label, which holds the level and the years, and so fits any sentence."""
    text, label = (" ".join(one.split()) for one in (requirement.text, requirement.label))
    is_degree = requirement.dimension == "education" and Degree.asked_in(text)
    # A label leaves out a licence's class and a degree's other routes.
    needs_text = is_degree or is_credential(requirement) or "…" in label
    quoted = text if needs_text else label
    if is_degree:
        ask = "Do you have this? If so, say what you studied, where, and when you finished."
    elif years_asked(text):
        ask = "How long have you done this, and where?"
    elif is_credential(requirement):
        ask = "Do you hold this now? If so, say who issued it, and until when it is valid."
    else:
        ask = "Do you have this? If so, give an example of what you did, and where."
    return f"The job asks for “{quoted.strip(' .;:')[:400]}”. {ask}"
