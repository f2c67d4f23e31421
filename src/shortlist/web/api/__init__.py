"""The REST API, under /api/v1."""

from shortlist.web.api import accounts, applications, decisions, jobs

ROUTERS = [module.router for module in (jobs, applications, decisions, accounts)]
