"""The REST API, under /api/v1."""

from shortlist.web.api import (
    accounts,
    applications,
    decisions,
    jobs,
    knowledge,
    mail,
    models,
    questions,
    runs,
    search,
)

_MODULES = jobs, applications, decisions, mail, questions, search, knowledge, runs, accounts, models
ROUTERS = [module.router for module in _MODULES]
