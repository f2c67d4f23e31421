"""Finding people across all jobs."""

import shortlist.hiring.search.tables  # noqa: F401
from shortlist.web.access import guarded_router

router = guarded_router()
