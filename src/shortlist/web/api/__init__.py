"""The REST API, under /api/v1."""

from shortlist.web.api import accounts, applications, decisions, jobs, search

ROUTERS = [module.router for module in (jobs, applications, decisions, search, accounts)]
