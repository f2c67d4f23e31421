"""Reads a YAML or JSON profile: our own facts, JSON Resume, or what a person would type."""

from shortlist.errors import UserError
from shortlist.seeker.sources.details import SEPARATOR, is_personal
from shortlist.seeker.sources.draft import PERSONAL, Draft, topic_of
from shortlist.seeker.sources.fields import Fields, flat, folded, label, listed
from shortlist.seeker.sources.loading import Value
from shortlist.seeker.sources.profile_jobs import read_jobs
from shortlist.seeker.sources.profile_sections import read_section, read_sections

_WRAPPERS = (
    "basics personal personalinfo personalinformation personaldetails details header cv resume "
    "profile candidate contact contacts contactinfo contactdetails contactinformation"
)
_CONTACT = (
    "contact contacts contactinfo contactdetails email emailaddress mail phone phonenumber "
    "telephone tel mobile cell location address city town country url website web homepage "
    "portfolio links profiles social socials socialnetworks"
)
_NETWORKS = "linkedin github gitlab twitter orcid"
_JOBS = "jobs work experience experiences employment positions roles career"
_NOT_FACTS = "format confirmed wants schema meta"
_PLACE = "address street postalcode city region state country countrycode"


def read_profile(value: Value) -> Draft:
    if not isinstance(value, dict) or not value:
        raise UserError(
            'The profile is empty, or is not made of keys and values. Start with "name", then '
            'add "experience", "education" and "skills".'
        )
    draft = Draft()
    fields = Fields(value)
    fields.take_all(_NOT_FACTS)
    _read(draft, fields)
    return draft


def _read(draft: Draft, fields: Fields) -> None:
    draft.name = draft.name or _name(fields)
    if not draft.headline:
        draft.headline = fields.text("headline label title jobtitle tagline role")
    if fields.take_all("image picture photo"):
        draft.warnings.append("Left out your photo.")
    for key, value in fields.left.items():
        name, title = folded(key), label(key)
        topic = topic_of(title)
        if name in _WRAPPERS.split() and isinstance(value, dict):
            _read(draft, Fields(value))
        elif name in _CONTACT.split():
            draft.contact += _contact(value)
        elif name in _NETWORKS.split():
            draft.contact.append(flat(value) if "/" in flat(value) else f"{title}: {flat(value)}")
        elif name == "sections" and isinstance(value, dict):
            _read(draft, Fields(value))
        elif name == "sections":
            read_sections(draft, value)
        elif (name in _JOBS.split() or topic == "experience") and not isinstance(value, str):
            read_jobs(draft, value)
        elif topic == "references":
            draft.leave_out_referees()
        elif isinstance(value, str) and is_personal(f"{title}: {flat(value)}", in_details=True):
            draft.leave_out(f"{title}: {flat(value)}", PERSONAL)
        elif topic in (None, "experience", "personal") and isinstance(value, str):
            draft.add(draft.section("Other", "other"), f"{title}: {flat(value)}")
            draft.warnings.append(f'"{key}" is not a known key. Its text is in "Other".')
        else:
            read_section(draft, draft.section(title), value)
            if not topic:
                draft.warnings.append(f'"{key}" is not a known key. It became a section.')


def _name(fields: Fields) -> str:
    value = fields.take("name fullname")
    if value and not isinstance(value, dict):
        return flat(value)
    parts = Fields(value) if isinstance(value, dict) else fields
    names = ("firstname givenname first", "middlename middle", "lastname surname familyname last")
    found = [parts.text(one) for one in names]
    return " ".join(found + ([] if parts is fields else [*map(flat, parts.left.values())])).strip()


def _contact(value: Value) -> list[str]:
    if isinstance(value, str):
        return [piece for line in listed(value) for piece in SEPARATOR.split(flat(line))]
    if isinstance(value, list):
        return [
            one for item in value for one in ([item] if isinstance(item, str) else _contact(item))
        ]
    fields = Fields(value)
    items = [", ".join(filter(None, map(fields.text, _PLACE.split())))]
    if fields.has("network username"):
        network, user = fields.text("network"), fields.text("username")
        items.append(fields.text("url") or ": ".join(filter(None, [network, user])))
    for key, item in fields.left.items():
        plain = folded(key) in _CONTACT.split() or "/" in flat(item)
        items += _contact(item) if plain else [f"{label(key)}: {flat(item)}"]
    return items
