"""The pages. They are plain links and forms, which htmx and one script improve."""

from shortlist.web.pages import (
    careers,
    corrections,
    decisions,
    duplicates,
    entering,
    home,
    jobs,
    lists,
    review,
    rubric,
    search,
    settings,
    uploads,
)

_TEAM = home, jobs, rubric, uploads, lists, decisions, review, corrections, duplicates, settings
ROUTERS = [module.router for module in (entering, careers, *_TEAM, search)]
