"""The REST API, under /api/v1."""

from shortlist.web.api import (
    accounts,
    applications,
    decisions,
    interviews,
    jobs,
    knowledge,
    mail,
    models,
    questions,
    reports,
    runs,
    search,
    similar,
    sourcing,
)

_HIRING = jobs, applications, similar, decisions, mail, questions, interviews, sourcing, reports
ROUTERS = [module.router for module in (*_HIRING, search, knowledge, runs, accounts, models)]
