"""A feature offers its actions by adding its module here.

Users, tokens, secrets, connectors and erasure are never tools.
"""

from shortlist.assistant.tools import (
    driving,
    files,
    mailing,
    overview,
    people,
    questioning,
    refining,
    reporting,
    reviewing,
    sourcing,
    steering,
    summarising,
)
from shortlist.assistant.tools.tool import Tool

_MODULES = (
    overview,
    people,
    steering,
    refining,
    reviewing,
    mailing,
    summarising,
    questioning,
    driving,
    sourcing,
    reporting,
)
TOOLS: dict[str, Tool] = {tool.name: tool for module in _MODULES for tool in module.TOOLS}
FILE_TOOLS: dict[str, Tool] = {tool.name: tool for tool in files.TOOLS}
