"""Finding people across all jobs."""

from shortlist.web.access import guarded_router

router = guarded_router()
