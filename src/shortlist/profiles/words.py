"""The word lists in `lists/`, which are in lower case and without accents."""

from importlib.resources import files

from shortlist.text.gender import in_every_form


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _load(name: str) -> frozenset[str]:
    text = (files("shortlist.profiles") / "lists" / f"{name}.txt").read_text("utf-8")
    return word_set(text.partition("\n")[2])


TITLES = in_every_form(_load("titles"))
ROLE_NAMES = _load("role_names")
RANKS = _load("ranks")
ORGANISATIONS = _load("organisations")
LEGAL_FORMS = _load("legal_forms")
DEPARTMENTS = _load("departments")
SUBJECTS = _load("subjects")
COUNTRIES = _load("countries")
CITIES = _load("cities")
PEOPLES = _load("peoples")
LANGUAGES = _load("languages")
# Words that stay in lower case inside a title or a name.
LINKING = word_set(
    "a an and at by for in of on the to with al bei da das de dei del della den der des di do dos "
    "du e el em en et fur het i im la las le los para pentru si und van von voor w y z"
)
