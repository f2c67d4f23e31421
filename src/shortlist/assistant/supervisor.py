"""Plans a turn, and then acts and observes until it is done or needs an approval."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from threading import Event, Thread

from sqlalchemy.orm import Session

from shortlist import tracing
from shortlist.assistant import approvals
from shortlist.assistant.agents import wait_for_agents
from shortlist.assistant.model_planner import plan_with_model
from shortlist.assistant.names import PLACEHOLDER
from shortlist.assistant.options import options
from shortlist.assistant.plans import Plan, Progress, Step
from shortlist.assistant.results import Change, Result
from shortlist.assistant.rules.planner import plan_by_rules
from shortlist.assistant.rules.sentences import only_asks
from shortlist.assistant.tables import Approval, Turn
from shortlist.assistant.tools.outside import OutsideTool, outside_tools
from shortlist.assistant.tools.registry import TOOLS
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.assistant.turns import INTERRUPTED
from shortlist.errors import StoreError, UserError
from shortlist.hiring.providers.asking import chosen_client
from shortlist.hiring.runs.actions import add_spans, root_of
from shortlist.hiring.runs.tables import Run
from shortlist.llm import telemetry
from shortlist.llm.client import Client
from shortlist.llm.errors import StoppedError
from shortlist.store.database import now
from shortlist.wording import printable

MOST_ROUNDS = 10
LOOK_SECONDS, BEAT_SECONDS = 0.5, 4

log = logging.getLogger(__name__)


class _EndedError(Exception):
    """Someone has stopped the turn."""


def supervise(
    context: Context, turn_id: int, on_change: Callable[[], object] = lambda: None
) -> None:
    """Also to go on after an approval. `context.stop` is the process's own signal to end."""
    with _kept_alive(context, turn_id) as stop:
        _Supervisor(replace(context, stop=stop), turn_id, on_change).run()


@contextmanager
def _kept_alive(context: Context, turn_id: int) -> Iterator[Event]:
    """Yields a signal that is set when the turn is stopped, from any process."""
    stop = Event()

    def watch() -> None:
        beat = time.monotonic()
        while not stop.wait(LOOK_SECONDS):
            with suppress(StoreError):
                beats = time.monotonic() - beat > BEAT_SECONDS
                with context.database.write() if beats else context.database.read() as db:
                    turn = db.get_one(Turn, turn_id)
                    if beats:
                        beat, turn.seen_at = time.monotonic(), now(db)
                if turn.state != "working" or context.stop.is_set():
                    stop.set()

    Thread(target=watch, daemon=True).start()
    try:
        yield stop
    finally:
        stop.set()


class _Supervisor:
    def __init__(self, context: Context, turn_id: int, on_change: Callable[[], object]) -> None:
        with context.database.read() as db:
            self.turn = db.get_one(Turn, turn_id)
            self.pacing = options(db).pacing
            used = root_of(db.get_one(Run, self.turn.run_id)).totals
        self.context, self.on_change = replace(context, job=self.turn.job_id), on_change
        self.progress = Progress.model_validate(self.turn.progress)
        self.spent = used.input_tokens + used.output_tokens

    def run(self) -> None:
        state = "done"
        with tracing.span("turn") as work, suppress(_EndedError):
            try:
                state = self._work()
            except StoppedError:
                self.progress.end(INTERRUPTED)
            except _EndedError:
                raise
            except Exception as error:
                known = isinstance(error, UserError)
                if not known:
                    log.exception("The assistant failed.")
                self.progress.end(str(error) if known else "Shortlist met a fault of its own.")
            if state == "done":
                self._save("done")
        with self.context.database.write() as db:
            root = add_spans(db, run := db.get_one(Run, self.turn.run_id), work.children)
            run.parts_stored = int(state == "done")
        if run.is_complete:
            telemetry.export(root)

    def _work(self) -> str:
        progress = self.progress
        if progress.planner is None:
            self._plan_first()
        while progress.left:
            if len(progress.finished) == MOST_ROUNDS:
                progress.end(f"I stopped after {MOST_ROUNDS} steps. Ask again for the rest.")
                break
            step = progress.left[0]
            if step.state == "to_do" and (obstacle := self._obstacle(step)):
                progress.end(obstacle)
                break
            self._act(step)
            if step.state == "waiting":
                return "waiting"
            if step.state == "declined":
                progress.end("You declined that change.")
                break
            if progress.planner == "model":
                self._plan_on()
            elif step.state == "failed" and progress.left:
                progress.end("So I stopped there.")
                break
        changed = any(step.approval and step.state == "done" for step in progress.steps)
        if progress.planner == "model" and not (changed or only_asks(self.turn.request)):
            progress.answer = f"{progress.answer} Nothing was changed.".strip()  # Whatever it says.
        return "done"

    @cached_property
    def _client(self) -> Client | None:
        return chosen_client(self.context.database, spent=self.spent, stop=self.context.stop)

    @cached_property
    def _tools(self) -> dict[str, Tool]:
        if self.progress.planner != "model" or not self.context.actor.may("manage"):
            return TOOLS
        outside, faults = outside_tools(self.context.database)
        self.progress.notices += [fault for fault in faults if fault not in self.progress.notices]
        return {tool.name: tool for tool in outside} | TOOLS

    def _is_offered(self, tool: Tool) -> bool:
        """A question may well need an outside tool, and each call of one is approved anyway."""
        asks = tool.apply is not None and only_asks(self.turn.request)
        return self.context.actor.may(tool.permission) and not asks

    def _ask_model(self, client: Client) -> Plan:
        tools = {name: tool for name, tool in self._tools.items() if self._is_offered(tool)}
        with tracing.span("planning"):
            return plan_with_model(client, self.context, self.turn, self.progress, tools)

    def _plan_first(self) -> None:
        progress, plan = self.progress, None
        try:
            if self._client:
                progress.planner = "model"
                plan = self._ask_model(self._client)
        except StoppedError:
            raise
        except UserError as error:
            progress.notices.append(f"{error} So I went on without the model.")
        if plan is None or not (plan.steps or plan.answer):
            progress.planner = "rules"
            with tracing.span("planning"):
                plan = plan_by_rules(self.context, self.turn.request)
        progress.steps, progress.answer = plan.steps, plan.answer
        self._save()

    def _plan_on(self) -> None:
        if self._client is None:
            raise UserError("The model has been switched off.")
        progress, plan = self.progress, self._ask_model(self._client)
        for step in plan.steps:
            step.foreseen = any(old.foreseen and step.repeats(old) for old in progress.left)
        progress.steps, progress.answer = progress.finished + plan.steps, plan.answer

    def _obstacle(self, step: Step) -> str | None:
        if self.progress.planner != "model":
            return None
        if (tool := self._tools.get(step.tool)) is None:
            return f"The model asked for “{printable(step.tool)}”, and there is no such tool."
        if self.context.actor.may(tool.permission) and not self._is_offered(tool):
            return "The model proposed a change, but you only asked a question. I refused it."
        if tool.changes and PLACEHOLDER.search(str(step.arguments)):
            return "That would store a name or number that the model saw only masked. Use the page."
        for done in reversed(self.progress.finished):
            if step.repeats(done):
                return "The model kept asking for the same step, so I stopped it."
            if done.approval:  # After a change, reading again makes sense.
                break
        return None

    def _act(self, step: Step) -> None:
        if step.state == "to_do":
            step.state = "running"
            self._save()
            if self.context.stop.wait(self.pacing):
                raise StoppedError
        try:
            with (
                tracing.span(step.tool),
                tracing.span("change" if step.approval else "read", "tool"),
            ):
                self._carry_out(step) if step.approval else self._call(step)
        except (StoppedError, StoreError):
            raise
        except UserError as error:
            step.state, step.result = "failed", Result(text=str(error))
        if step.state != "waiting":
            self._save()

    def _tool(self, step: Step) -> Tool:
        if tool := TOOLS.get(step.tool) or self._tools.get(step.tool):
            return tool
        raise UserError(f"The tool {step.tool} is no longer there.")

    def _call(self, step: Step) -> None:
        found = self._tool(step).call(self.context, step.arguments)
        if not isinstance(found, Change):
            step.state, step.result = "done", found
            return
        with self._saving("waiting") as db:
            approval = approvals.propose(
                db, step.tool, found, by=self.context.actor, turn_id=self.turn.id
            )
            step.state, step.approval = "waiting", approval.id

    def _carry_out(self, step: Step) -> None:
        """The change and the word that it is done are stored together."""
        tool = self._tool(step)
        with self._saving() as db:
            approval = db.get_one(Approval, step.approval)
            change = Change.model_validate(approval.change)
            if approval.state != "approved":
                step.state = "declined"
                return
            if isinstance(tool, OutsideTool):
                approval.state, step.state = "done", "done"
                step.result = Result(text=f"Sent to {tool.server.name}, with no answer so far.")
            else:
                step.result = approvals.carry_out(db, approval, by=self.context.actor)
                step.state = "done"
        if isinstance(tool, OutsideTool):
            step.result = tool.send(self.context, change)
        elif change.queues_work and (notice := wait_for_agents(self.context, change)):
            self.progress.notices.append(notice)

    def _save(self, state: str = "working") -> None:
        with self._saving(state):
            pass

    @contextmanager
    def _saving(self, state: str = "working") -> Iterator[Session]:
        with self.context.database.write() as db:
            turn = db.get_one(Turn, self.turn.id)
            if turn.state != "working":
                raise _EndedError
            yield db
            turn.state, turn.seen_at = state, now(db)
            turn.progress = self.progress.model_dump(mode="json")
        self.on_change()
