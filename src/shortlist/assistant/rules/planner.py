"""From a message to a plan. It would rather ask than guess at a change."""

import re
from collections.abc import Set

from shortlist.assistant.names import Mention, Names
from shortlist.assistant.plans import Plan, Step
from shortlist.assistant.rules import mail, questions
from shortlist.assistant.rules.orders import TAIL, read_order
from shortlist.assistant.rules.refinements import read_refinement, read_weights
from shortlist.assistant.rules.sentences import Sentence, people_in, plain, sentences
from shortlist.assistant.tools.registry import TOOLS
from shortlist.assistant.tools.tool import Context
from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import all_jobs, get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.knowledge.library import Library
from shortlist.text.negation import negating_words
from shortlist.text.words import keys, simple_words

NEED_A_MODEL = """I need a model for that. Without one, I understand plain requests like these:
- Any new applicants? How many passed screening?
- Process all new applicants
- Continue with those who passed
- Put #7 on hold
- Don't process the new applicants; notify them instead
- Send the top three to the hiring manager
- Ask the borderline candidates
- Schedule interviews with the top 3
- Find more candidates
- What is in the outbox?
- Show the top 5
- Find people who know Kubernetes
- Compare #3 and #7, or why is #3 above #7?
- Make Python a must-have, or set the weight of skills to 50
- Interview questions for #3
- What is our policy on visas?"""
ONLY_ASKED = "That is a question, so I changed nothing. To go ahead, say it as an order."
NO_CHANGE = "If you meant that as an order, I did not understand it, and have changed nothing."
PLAINLY, RELATED = (
    0.5,
    0.3,
)  # How near the knowledge base must be: ahead of other readings, and last.
_CONDITION = re.compile(
    r"\b(?:if|unless|whether|suppose|supposing|imagine|hypothetical\w*|once|when|after|maybe"
    r"|perhaps"
    r"|might|wonder\w*|tempted|thinking|considering|tomorrow|later|said|says|quote|according"
    r"|apparently|reckons?|suggest\w*|recommend\w*)\b"
)
_TAKEN_BACK = re.compile(
    r"\b(?:except|apart from|other than|excluding|never ?mind|nvm|scratch|ignore|disregard|cancel"
    r"|forget|undo|revert|sorry|oops|wrong|mistake|meant|kidding|jk|hold on|hang on|wait|instead"
    r"|second thoughts?|changed my mind|bad idea|not sure|do not do|do not$|not (?:just )?(?:yet"
    r"|now)$"
    r"|(?:leave|keep) (?:it|that|them|things)|as it is|for now$|^(?:or|no|nah|nope|hmm*)\b)"
)
_NOT_MEANT = re.compile(
    r"\b(?:do not do|wrote|writes|example|pretend|a test|take (?:it|that) back)\b"
)
_SPARES = re.compile(r"(?:not|leave|skip|keep|without|minus|only|bar|spare)\b")
# All that may follow an order without being understood: a remark, a reason or a nudge.
_REMARK = re.compile(
    r"(?:i|we|s?he|they|it|that|this|the|my|our|their|his|her|there|both|because|since|as|until|for"
    r"|too many|lots|waiting|still|no (?:rush|hurry)|not a|not @\d+|leave @\d+|keep @\d+"
    r"|@\d+ (?:is|has"
    r"|can stay))\b"
    r"|(?:update|do it|go ahead|go on|make it so|get on|sort|fix|save|change|amend"
    r"|adjust|add|stick|pop|put)\b[^@\d]*$"
)
_PART_OF_AN_ORDER = re.compile(r"\b(?:skills?|experience|education|working)\b\D{0,12}\d+(?!.*year)")


def plan_by_rules(context: Context, request: str) -> Plan:
    with context.database.read() as db:
        jobs = all_jobs(db, to=context.actor)
        request, job = _without_job(request, jobs)
        meant = [one for one in jobs if (job or context.job) in (None, one.id)]
        known = {
            key for one in meant for r in get_rubric(db, one).requirements for key in keys(r.text)
        }
        known |= {key for one in jobs for key in keys(one.title)}
        names = Names(db, context.actor, job or context.job)
    typed = re.sub(r"(?<![\w.])@", "", request)
    try:
        # A name that is spelt wrong is near enough to read by, and never to change by.
        plan = _changes(sentences(names.replace(typed, _exactly, unknown_too=False)), known)
        said = sentences(names.replace(typed, _roughly, unknown_too=False))
        plan = plan or Plan(steps=_reads(context, said))
    except UserError as error:
        return Plan(answer=str(error))
    if not plan.steps:
        return Plan(answer=plan.answer or NEED_A_MODEL)
    if not _any_change(plan.steps) and any(map(_sounds_like_an_order, said)):
        plan.answer = NO_CHANGE
    steps: list[Step] = []
    for step in (step.model_copy(deep=True) for step in plan.steps):
        if job and "job" in TOOLS[step.tool].schema.get("properties", ()):
            step.arguments["job"] = job
        if not (steps and step.repeats(steps[-1])) and not _is_read_already(step, steps):
            steps.append(step)
    return Plan(steps=steps, answer=plan.answer)


def _sounds_like_an_order(sentence: Sentence) -> bool:
    verbs = (
        r"\b(?:hold|pause|park|screen|process|reject|advance|move|make|remove|set|send|notify)\b"
    )
    return not sentence.asks and bool(re.search(verbs, plain(sentence.text)))


def _is_read_already(step: Step, steps: list[Step]) -> bool:
    return not _any_change(steps) and any(map(step.repeats, steps))


def _exactly(mention: Mention) -> str:
    return _roughly(mention) if mention.exact else "@0"


def _roughly(mention: Mention) -> str:
    return f"@{mention.ids[0]}" if len(mention.ids) == 1 else "@0"


def _without_job(request: str, jobs: list[Job]) -> tuple[str, int | None]:
    """A job is named by its id, its title, or a word of its title before "role" or the like."""
    lead, tail = (
        r"(?:\b(?:for|on|in|of|to) )?(?:\b(?:the|our) )?",
        "(?:job|role|position|vacancy|posting|opening)",
    )
    if found := re.search(rf"(?i){lead}\bjob #?(\d{{1,9}})\b", request):
        return request.replace(found[0], " "), int(found[1])
    for whole in (True, False):
        named = {}
        for job in jobs:
            words = "|".join(simple_words(job.title, shortest=3)) or r"\0"
            title = rf"{re.escape(job.title)}(?: {tail})?" if whole else rf"(?:(?:{words}) )+{tail}"
            if found := re.search(rf"(?i){lead}\b{title}\b", request):
                named[job.id] = found[0]
        if len(named) == 1:
            [(id, words)] = named.items()
            is_sought = re.search(r"(?i)\b(?:find|search|worked as|been an?)\b", request) and whole
            return (request, None) if is_sought else (request.replace(words, " "), id)
    for job in jobs:
        for word in simple_words(job.title, shortest=4):
            alone = sum(word.casefold() in other.title.casefold() for other in jobs) == 1
            if alone and (found := re.search(rf"(?i)\bfor (?:the )?{word}\W*$", request)):
                return request.replace(found[0], ""), job.id
    other = re.search(rf"(?i)\bfor the (?!open|current|same|new)([\w ]{{3,30}}) {tail}\b", request)
    if other and not any(keys(other[1]) & keys(job.title) for job in jobs):
        raise UserError(f"You have no job called “{other[1]}”. Ask me for the list of jobs.")
    return request, None


def _changes(said: list[Sentence], known: Set[str]) -> Plan | None:
    """None if it orders no change."""
    if step := mail.read_hold_and_notify(said, known):
        return Plan(steps=[step])
    steps, ahead, behind, before = list[Step](), list[str](), list[str](), ""
    for sentence in said:
        for clause in sentence.clauses:
            orders = [] if clause.asks else _orders(clause.text, before, sentence, known)
            if orders and _is_qualified(clause.text, sentence):
                return Plan(answer=NEED_A_MODEL)
            if not (found := orders or _plain_reads(clause.text)):
                (behind if _any_change(steps) else ahead).append(plain(clause.whole))
            steps += found
            before += f" {clause.text}."
    if not _any_change(steps):
        return Plan(answer=ONLY_ASKED) if any(_asks_to_change(s, known) for s in said) else None
    beyond = [text for text in behind if questions.BEYOND.match(text)]
    if not _stands(steps, ahead, [text for text in behind if text not in beyond]):
        return Plan(answer=NEED_A_MODEL)
    steps = _joined(steps)
    if steps[-1].tool in ("process_new", "process_all"):
        steps.append(questions.STATUS)
    return Plan(steps=steps, answer="I need a model for the rest of that." * bool(beyond))


def _is_qualified(clause: str, sentence: Sentence) -> bool:
    """By a condition, or by something that hides behind its "until" or "because"."""
    tail = TAIL.search(plain(clause))
    hidden = (
        r"\b(?:except|but|unless|apart|other than|excluding)\b|\b(?:not|and|also|plus) @|\btoo$"
    )
    return bool(
        _CONDITION.search(plain(sentence.text).partition(" because ")[0])
        or (tail and re.search(hidden, tail[0]))
    )


def _any_change(steps: list[Step]) -> bool:
    return any(TOOLS[step.tool].changes for step in steps)


def _stands(steps: list[Step], ahead: list[str], behind: list[str]) -> bool:
    """Whether the clauses that were not understood leave the orders whole."""
    on_group = any(TOOLS[s.tool].changes and "applications" not in s.arguments for s in steps)
    changed = {id for step in steps for id in step.arguments.get("applications", ())}
    for text in ahead + behind:
        named = set(people_in(text))
        spares = _SPARES.match(text) and (named & changed or (on_group and text[:6] != "not a "))
        if spares or _PART_OF_AN_ORDER.search(text):
            return False
    if any(map(_NOT_MEANT.search, ahead + behind)):
        return False
    return all(_REMARK.match(text) and not _TAKEN_BACK.search(text) for text in behind)


def _orders(clause: str, before: str, sentence: Sentence, known: Set[str]) -> list[Step]:
    """The whole clause, or else its parts on either side of an "and"."""
    reason = re.findall(r"(?i)\b(?:because|reason:?) (.*?)(?:, (?:and|then) .*)?$", sentence.text)
    order = re.split(r"(?i) (?:because|(?:as|since)(?= (?:it|this|we|they|s?he|i|the) )) ", clause)[
        0
    ]
    if before and re.fullmatch(r"(?i)(?:scratch|forget|drop) (?:about )?that", order):
        return []
    first, _, rest = order.partition(" and ")
    is_two = rest and re.match(r"(?i)(?:make|add|remove|drop|delete|set|put|hold)\b", rest)
    if not is_two and (step := _order(order, before, "".join(reason), known)):
        return [step]
    if not rest or negating_words(first):
        return []
    one = _orders(first, before, sentence, known)
    other = _orders(rest, f"{before} {first}", sentence, known)
    if one:
        if (
            one[0].tool == "process_new"
            and re.search(r"\b(?:rank\w*|scor\w+)\b", rest)
            and (not other or other[0].tool == "process_new")
        ):
            return one  # "Screen them and rank them"
        return one + other if (other := other or _plain_reads(rest)) else []  # Half is no order.
    # "I spoke to the team and Docker is now optional", but not "I went and put Ada on hold".
    is_news = not re.search(r"[@\d]", first) and re.search(r"\b(?:is|are|should|would)\b", rest)
    return other if is_news else []


def _order(text: str, before: str, reason: str, known: Set[str]) -> Step | None:
    if re.match(r"(?i)(?:do the )?same (?:goes )?(?:for|with|to) @", text) and "hold" in before:
        text = f"hold {text[text.index('@') :]}" if "off hold" not in before else text
    label = r"(?i)^(?:new \w+|update|note|decision|(?:heard back|word|feedback|news) from [\w ]+): "
    text = re.sub(label, "", text)
    return (
        mail.read_mail_order(text)
        or read_weights(text, before)
        or read_order(text, before, reason, known)
        or read_refinement(text, before, known)
    )


def _plain_reads(text: str) -> list[Step]:
    """Beside a change, only what is clearly a request and not its background."""
    if "@0" in text or not re.match(
        r"(?i)(?:show|list|give|tell|who|what|how|any|top|compare)\b", text
    ):
        return []
    step = questions.about_people(text)
    return [step] if step else questions.about_the_job(text) or questions.about_the_pool(text, "")


def _joined(steps: list[Step]) -> list[Step]:
    """Several weights, or several requirements, are one change with one approval."""
    joined: list[Step] = []
    for step in steps:
        if joined and joined[-1].tool == step.tool and "changes" in step.arguments:
            changes = joined[-1].arguments["changes"]
            changes += [change for change in step.arguments["changes"] if change not in changes]
            joined[-1].text += f". {step.text}" * (step.text != joined[-1].text)
        else:
            joined.append(step)
    return joined


def _asks_to_change(sentence: Sentence, known: Set[str]) -> bool:
    found = re.search(
        r"(?i)(?<!what )\b(?:should|shall|can|could|would) (?:i|we) (.*)", sentence.text
    )
    return bool(found and sentence.asks and _orders(found[1], "", sentence, known))


def _reads(context: Context, said: list[Sentence]) -> list[Step]:
    if step := questions.about_people(". ".join(sentence.text for sentence in said)):
        return [step]
    if len(said) == 1 and (boxes := mail.about_mail(said[0].text)):
        return boxes
    if any(questions.BEYOND.search(plain(sentence.text)) for sentence in said):
        return []
    steps, before = list[Step](), ""
    for sentence in said:
        for text in re.split(r"(?i),? and (?=(?:show|list|who|how|what)\b)", sentence.text):
            asks = re.match(r"(?i)do|is|are|can|wh|how (?!far|big)|if", text) or len(said) == 1
            steps += (
                questions.about_the_job(text)
                or _from_knowledge(context, text, PLAINLY)
                or questions.about_the_pool(text, before)
                or _from_knowledge(context, text, RELATED) * bool(asks)
            )
            before += f" {text}"
    steps = steps or (questions.by_likeness(said[-1].text) if said else [])
    # What comes before a search is its background: "We are moving to AWS. Who has used it?"
    return steps[-1:] if steps and steps[-1].tool == "search_people" else steps


def _from_knowledge(context: Context, text: str, least: float) -> list[Step]:
    if re.match(
        r"(?i)who\b|which (?:cand|appl|of)|any(?:one|body)|find|search|show|list|best|top", text
    ):
        return []
    with context.database.read() as db:
        found = Library.of(db, context.actor).find(text, least=least)
    return [questions.knowledge(text)] * any(one.kind in ("policy", "answer") for one in found)
