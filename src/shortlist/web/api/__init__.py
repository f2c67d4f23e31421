"""The REST API, under /api/v1."""

from shortlist.web.api import (
    accounts,
    applications,
    decisions,
    jobs,
    knowledge,
    models,
    runs,
    search,
)

_MODULES = jobs, applications, decisions, search, knowledge, runs, accounts, models
ROUTERS = [module.router for module in _MODULES]
