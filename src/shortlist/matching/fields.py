"""Fields of study, and which of them count as related."""

import re
from dataclasses import dataclass

from shortlist.text.words import keys

# One family a line. Its name comes first, as a posting would ask for the whole of it.
_FAMILIES = """
computing: computer science, computer engineering, software, information technology, IT,
  information systems, informatics, computer, data science, cybersecurity, information security,
  artificial intelligence, machine learning, network, electrical engineering, CS, MIS
quantitative: mathematics, statistics, economics, econometrics, physics, computer science,
  data science, analytics, operations research, actuarial, engineering, biostatistics, finance
engineering: engineering, mechanical, electrical, electronics, civil, structural, aerospace,
  aeronautical, mechatronics, manufacturing, industrial technology, automotive, robotics
financial: accounting, finance, economics, taxation, banking, business administration, commerce
business: business, management, commerce, economics, marketing, finance, accounting, supply chain,
  logistics, operations, human resources, entrepreneurship
people: human resources, HR, psychology, labor relations, industrial relations, employment,
  organizational, business administration, personnel
communications: communication, marketing, journalism, public relations, advertising, media, English
creative: design, fine art, art, illustration, animation, photography, film, architecture, painting,
  sculpture, ceramics, studio, human computer interaction
healthcare: nursing, health, medicine, medical, pharmacy, midwifery, physiotherapy, therapy,
  nutrition, dietetics, clinical
fitness: kinesiology, exercise, sport, physical education, athletic training, physiology
science: biology, chemistry, biochemistry, microbiology, biotechnology, biomedical, physics,
  life science, environmental science, geology, pharmacology, neuroscience, genetics, ecology
agricultural: agriculture, agronomy, horticulture, crop, soil, animal science, plant, forestry
social: social work, psychology, sociology, counseling, human services, criminology, social science
educational: education, teaching, pedagogy, child development, early childhood, curriculum
legal: law, legal, paralegal, criminal justice, jurisprudence
construction: construction, civil engineering, architecture, building, surveying
hospitality: hospitality, hotel, culinary, tourism, restaurant
"""
_UMBRELLAS = {
    "technical": ("computing", "engineering"),
    "stem": ("computing", "engineering", "quantitative", "science"),
    "numerate": ("quantitative",),
    "analytical": ("quantitative",),
    "scientific": ("science",),
    "health": ("healthcare",),
}
FAMILIES = {
    name: [frozenset(keys(member)) for member in members.split(",")]
    for name, members in re.findall(r"(\w+): (.*)", _FAMILIES.replace("\n  ", " "))
}
_RELATED = re.compile(r"related|similar|relevant|equivalent|comparable|allied|other", re.I)
_PADDING = keys(
    """degree degrees field fields discipline subject area study studies major related similar
    relevant equivalent comparable allied another closely minimum least completed hold educated
    level good accredited college university four year undergraduate graduate possess higher
    highly preferred required qualification recognized program concentration emphasis focus
    education's honours honors""".replace("education's", "")
)


@dataclass(frozen=True)
class Fields:
    named: list[frozenset[str]]  # The keys of each field that would do.
    neighbours: list[frozenset[str]]
    takes_related: bool

    @classmethod
    def parse(cls, text: str) -> "Fields":
        pieces = [keys(piece) - _PADDING for piece in re.split(r",|/|\bor\b|\band\b|[()]", text)]
        pieces = [piece for piece in pieces if piece]
        named = [frozenset(piece) for piece in pieces]
        # "Mechanical or electrical engineering" names two kinds of engineering.
        if len(pieces) > 1 and keys("engineering") < pieces[-1]:
            kinds = FAMILIES["engineering"][1:]
            named = [field | keys("engineering") if field in kinds else field for field in named]
        for word, families in (_UMBRELLAS | {name: (name,) for name in FAMILIES}).items():
            if keys(word) in pieces and word not in ("educational", "communications", "financial"):
                named += [member for family in families for member in FAMILIES[family]]
        neighbours = [member for piece in pieces for member in _family_of(piece)]
        return cls(named, neighbours, bool(_RELATED.search(text)))

    def accepts(self, field: str) -> bool:
        studied = keys(field)
        return any(n <= studied for n in self.named) or (self.takes_related and self.borders(field))

    def borders(self, field: str) -> bool:
        studied = keys(field)
        return any(neighbour <= studied for neighbour in self.neighbours)


def _family_of(field: set[str]) -> list[frozenset[str]]:
    """The members of the families that lead with this field, or else of the first to hold it."""
    telling = field - keys("management engineering") or field
    holding = [
        (place, family)
        for family in FAMILIES.values()
        for place, member in enumerate(family)
        if member <= field and member & telling
    ]
    leading = [family for place, family in holding if place < 3] or [f for _, f in holding[:1]]
    return [member for family in leading for member in family]
