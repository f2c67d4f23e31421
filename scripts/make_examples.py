"""Write the bundled postings and CVs from examples.yaml, with the same bytes each run.

usage: python -m scripts.make_examples [FOLDER]
"""

import json
import sys
from pathlib import Path
from typing import Any

import jinja2
import typst
import yaml

from scripts import word

HERE = Path(__file__).parent
EXAMPLES = HERE.parent / "src/shortlist/examples"
LISTS = {"education": "Education", "licences": "Licenses and Certifications", "skills": "Skills"}
ODT = "application/vnd.oasis.opendocument.text"
ODT_MANIFEST = (
    '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" '
    'manifest:version="1.2">'
    f'<manifest:file-entry manifest:full-path="/" manifest:media-type="{ODT}"/>'
    '<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>'
    "</manifest:manifest>"
)
TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(HERE / "layouts"), trim_blocks=True)

CV = dict[str, Any]


def main(folder: Path = EXAMPLES) -> None:
    content = yaml.safe_load((HERE / "examples.yaml").read_text(encoding="utf-8"))
    files = {f"cvs/{cv['file']}": lay_out(cv) for cv in content["cvs"]}
    for name, text in content["postings"].items():
        files[f"postings/{name}"] = word_posting(text) if name.endswith(".docx") else text.encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def lay_out(cv: CV) -> bytes:
    cv = cv | {"lists": [(title, cv[key]) for key, title in LISTS.items() if key in cv]}
    match layout := cv["layout"]:
        case "classic" | "sidebar":
            return typst.compile(
                HERE / f"layouts/{layout}.typ",
                sys_inputs={"cv": json.dumps(cv)},
                ignore_system_fonts=True,
                pdf_tags=False,
            )
        case "docx-table":
            return word_with_table(cv)
        case "docx-boxes":
            return word_with_boxes(cv)
        case "odt":
            content = TEMPLATES.get_template("odt.jinja").render(cv)
            return word.archive(
                {"mimetype": ODT, "META-INF/manifest.xml": ODT_MANIFEST, "content.xml": content}
            )
        case _:
            return TEMPLATES.get_template(f"{layout}.jinja").render(cv).encode()


def word_with_table(cv: CV) -> bytes:
    """The name is in the page's header, and the jobs are in a table."""
    rows = [(word.paragraph(job["dates"]), word_job(job, job["employer"])) for job in cv["jobs"]]
    body = word.paragraph(cv["summary"]) + word.heading("Employment") + word.table(rows)
    return word.docx(body + word_lists(cv), header=word_contact(cv))


def word_with_boxes(cv: CV) -> bytes:
    """Each job is in a text box."""
    jobs = "".join(
        word.text_box(word_job(job, f"{job['employer']} | {job['dates']}")) for job in cv["jobs"]
    )
    summary = word.heading("Summary") + word.paragraph(cv["summary"])
    return word.docx(
        word_contact(cv) + summary + word.heading("Experience") + jobs + word_lists(cv)
    )


def word_contact(cv: CV) -> str:
    name = word.paragraph(cv["name"], size=22, bold=True)
    return name + word.paragraph(cv["headline"]) + word.paragraph(" • ".join(cv["contact"]))


def word_job(job: dict[str, Any], second_line: str) -> str:
    points = "".join(map(word.bullet, job["points"]))
    return word.paragraph(job["title"], bold=True) + word.paragraph(second_line) + points


def word_lists(cv: CV) -> str:
    return "".join(
        word.heading(title) + "".join(map(word.bullet, items)) for title, items in cv["lists"]
    )


def word_posting(text: str) -> bytes:
    marked = {"# ": word.heading, "- ": word.bullet}
    return word.docx(
        "".join(
            marked[line[:2]](line[2:]) if line[:2] in marked else word.paragraph(line)
            for line in text.splitlines()
        )
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
