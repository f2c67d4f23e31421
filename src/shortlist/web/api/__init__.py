"""The REST API, under /api/v1."""

from shortlist.web.api import (
    accounts,
    applications,
    decisions,
    jobs,
    knowledge,
    mail,
    models,
    runs,
    search,
)

_MODULES = jobs, applications, decisions, mail, search, knowledge, runs, accounts, models
ROUTERS = [module.router for module in _MODULES]
