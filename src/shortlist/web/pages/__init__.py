"""The pages. They are plain links and forms, which htmx and one script improve."""

from shortlist.web.pages import (
    answering,
    availability,
    booking,
    careers,
    chat,
    corrections,
    decisions,
    deep_review,
    duplicates,
    entering,
    google,
    home,
    inbox,
    integrations,
    interviews,
    jobs,
    knowledge,
    lists,
    mail_links,
    mail_setup,
    models,
    outbox,
    privacy,
    questions,
    reports,
    review,
    rubric,
    search,
    settings,
    similar,
    sourcing,
    tools,
    traces,
    uploads,
)

_JOBS = jobs, rubric, uploads, lists, decisions, review, corrections, similar, deep_review
_OTHERS = entering, careers, home, duplicates, search, knowledge, traces, settings, models
_MAIL = outbox, inbox, mail_setup, mail_links, questions, answering
_INTERVIEWS = interviews, booking, availability, google
_BEYOND = chat, tools, sourcing, integrations, reports, privacy
ROUTERS = [module.router for module in (*_JOBS, *_MAIL, *_INTERVIEWS, *_OTHERS, *_BEYOND)]
