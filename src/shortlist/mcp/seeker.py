"""The seeker's three agents as an MCP server. It writes nothing, and reads no position."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from shortlist.errors import UserError
from shortlist.mcp.serving import answer
from shortlist.postings.load import load_rubric
from shortlist.seeker.advice import stock_words
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.interview import Preparation
from shortlist.seeker.agents.triage import triage
from shortlist.seeker.drafting import draft
from shortlist.seeker.model import Track
from shortlist.seeker.posting import Posting
from shortlist.seeker.report import changes
from shortlist.seeker.workspace import research
from shortlist.seeker.workspace.confirming import profile
from shortlist.seeker.workspace.folder import Workspace

INSTRUCTIONS = (
    "Every line that these tools give is tied to a fact that the job seeker confirmed. Add no "
    "claim to it. After any rewording, run `shortlist seek check DRAFT`. Only the seeker "
    "confirms or certifies facts."
)
TOOLS = {
    "triage": "Label a posting safety, stretch or boundary for the seeker, with reasons and gaps.",
    "tailor": "The seeker's CV and a cover letter for a posting, in Markdown.",
    "prepare": "Likely interview questions for a posting, with answers from the seeker's facts.",
}


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")

    posting: str = Field(description="The advert's whole text.")
    company: str | None = None
    title: str | None = None
    pay: float | None = Field(None, gt=0, description="What the seeker wants to be paid.")
    track: Track | None = Field(None, description="Overrules the triage.")


@dataclass(frozen=True)
class Seeker:
    workspace: Workspace
    profile: Path | None
    as_of: date | None

    def call(self, name: str, arguments: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        if name not in TOOLS:
            raise UserError(f"The tools are {', '.join(TOOLS)}.")
        try:
            asked = Arguments.model_validate(arguments)
        except ValidationError as error:
            problem = error.errors()[0]
            raise UserError(f"{problem['loc'][0]}: {problem['msg']}.") from error
        rubric = load_rubric(asked.posting.encode(errors="replace"), name="posting.md")
        posting = Posting.of(rubric, asked.company, asked.title)
        fit = Fit(profile(self.workspace, self.profile).facts, posting, self.as_of or date.today())
        judged = triage(fit, asked.pay)
        if name == "triage":
            return judged.model_dump_json(), judged.model_dump()
        track = asked.track or judged.track
        drafts = draft(fit, track, dated=fit.as_of)
        if name == "prepare":
            findings = research.about(self.workspace, posting.company)
            notes = Preparation(fit, drafts.tailored, findings=findings).markdown()
            return notes, {"track": track, "interview": notes}
        cv = drafts.tailored.markdown
        found = {
            "track": track,
            "resume": cv,
            "letter": drafts.letter,
            "diff": changes(fit.master, cv),
            "left_out": [fact.text for fact in drafts.tailored.left_out],
            "stock_words": [one.model_dump() for one in stock_words(cv)],
        }
        return json.dumps(found, ensure_ascii=False), found


def build(seeker: Seeker) -> Server[Any]:
    async def list_tools(*_: object) -> types.ListToolsResult:
        hints = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
        schema = Arguments.model_json_schema()
        tools = [
            types.Tool(name=name, description=text, input_schema=schema, annotations=hints)
            for name, text in TOOLS.items()
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        return await answer(lambda: seeker.call(asked.name, asked.arguments or {}))

    return Server(
        "shortlist-seek",
        version=version("shortlist"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
