"""An admin connects services, pairs jobs with an ATS's, and looks after the sync."""

from typing import Annotated

from fastapi import Form, Response

from shortlist.errors import StoreError, UserError
from shortlist.hiring import preferences
from shortlist.hiring.checking import checked
from shortlist.hiring.integrations import actions
from shortlist.hiring.integrations.catalogue import SERVICES
from shortlist.hiring.integrations.trying import try_out
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.sourcing.model import Limits
from shortlist.hiring.sync import actions as sync
from shortlist.hiring.sync import webhooks
from shortlist.hiring.sync.stages import MAPPED
from shortlist.hiring.sync.systems import SYSTEMS, connect
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now, Text

PATH = "/settings/integrations"
router = guarded_router()


@router.get(PATH)
@allow("administer")
def integrations(visit: Now) -> Response:
    with visit.read() as db:
        found, deliveries = actions.standings(db, to=visit.me), webhooks.log(db, to=visit.me)
        limits = preferences.load(db, "sourcing", Limits)
    context = {"services": SERVICES, "systems": SYSTEMS, "deliveries": deliveries, "limits": limits}
    return visit.page("settings_integrations.html", standings=found, **context)


@router.post(PATH)
@allow("administer")
def set_limits(visit: Now) -> Response:
    limits = checked(Limits, visit.typed())
    with visit.write() as db:
        preferences.store(db, "sourcing", limits, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post(PATH + "/{name}")
@allow("administer")
def change(visit: Now, name: str, act: Text = "save") -> Response:
    with visit.write() as db:
        if act == "off":
            actions.switch_off(db, name, by=visit.me)
        elif act == "resend":
            webhooks.send_again(db, by=visit.me)
        else:
            actions.save(db, name, visit.typed(), by=visit.me)
    if act == "test":
        try:
            try_out(visit.services.database, name, by=visit.me)
        except StoreError:
            raise
        except UserError:  # The key is stored all the same, and the page shows the cause.
            return visit.go(PATH, did="no_answer")
    return visit.go(PATH, did="answers" if act == "test" else "saved")


@router.get("/settings/sync/{name}")
@allow("administer")
def sync_page(visit: Now, name: str, dry: bool = False) -> Response:
    with visit.read() as db:
        connect(db, name)
        context = {
            "integration": actions.find(db, name),
            "remotes": sync.remote_jobs(db, name),
            "jobs": all_jobs(db, to=visit.me),
            "halted": [link for link in sync.halted(db, to=visit.me) if link.service == name],
        }
    steps = sync.dry_run(visit.services.database, name, by=visit.me) if dry else None
    label = SERVICES[name].label
    return visit.page(
        "settings_sync.html", name=name, service=label, steps=steps, mapped=MAPPED, **context
    )


@router.post("/settings/sync/{name}")
@allow("administer")
def start(visit: Now, name: str, compare: Annotated[bool, Form()] = False) -> Response:
    with visit.write() as db:
        sync.start(db, name, by=visit.me, compare=compare)
    return visit.go(f"/settings/sync/{name}", did="queued")


@router.post("/settings/sync/{name}/{remote_id}")
@allow("administer")
def pair(visit: Now, name: str, remote_id: Id, job: Text = "") -> Response:
    typed, services = visit.typed(), visit.services
    mapping = {stage: typed[f"to-{stage}"] for stage in MAPPED if job and typed.get(f"to-{stage}")}
    terms = {"job": job or None, "stage_map": mapping} | {
        key: key in typed for key in ("pushes", "moves")
    }
    remote = sync.pair(
        services.database, services.engine, remote_id, checked(sync.Pairing, terms), by=visit.me
    )
    if job == "new":
        return visit.go(f"/jobs/{remote.job_id}/rubric")
    return visit.go(f"/settings/sync/{remote.service}", did="saved")


@router.post("/applications/{application_id}/sync")
@allow("manage")
def answer(
    visit: Now, application_id: Id, said: Annotated[sync.Answer, Form()] = "retry", then: Text = "/"
) -> Response:
    with visit.write() as db:
        sync.answer(db, get_application(db, application_id, to=visit.me), said, by=visit.me)
    return visit.go(then, did="saved")
