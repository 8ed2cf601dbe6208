"""What a power leaves for a storyteller to rule on."""

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import in_quotes
from ...mechanics.words import POSE_LIMIT, free_text
from ..kernel import people, records, sheet_store
from ..kernel.access import Right, Standing
from ..kernel.action import act
from ..kernel.people import Character
from ..kernel.waiting import Waiting

SHOWN = 50


def show(actor: Character) -> Page:
    standing = Standing(actor)
    standing.require_storyteller("see the questions that powers have left")
    rows = []
    for each in records.all_open(Waiting):
        user = people.by_id(each.user)
        if each.resolution.question and user is not None and standing.runs(sheet_store.read(user)):
            rows.append((str(each.id), people.name_of(user), each.resolution.question))
    if not rows:
        return [Text("No question is waiting for you.")]
    return [Title("Questions", f"{len(rows)} waiting"), Table(rows[:SHOWN]), hint("invoke/answer <number>=<answer>")]


def answer(actor: Character, number: int, text: str) -> None:
    with act(actor, "invoke/answer", str(number)) as action:
        action.standing.require_storyteller("answer a power's question")
        waiting = records.get(Waiting, number)
        user = people.by_id(waiting.user) if waiting and waiting.open and waiting.resolution.question else None
        if waiting is None or user is None:
            raise Refusal(f"No question {number} is waiting. invoke/questions lists them.")
        sheet = action.sheet(user, Right.RUN)
        if not (text := free_text(text, "answer", POSE_LIMIT)):
            raise Refusal(f"Give the answer: invoke/answer {number}=<answer>")
        action.close(waiting)
        words = f"{waiting.resolution.question} {action.actor_name} answers {sheet.name}: {in_quotes(text)}"
        action.tell(note(Audience(people=(sheet.id, actor.id), about=(sheet.id,)), words, "prompt"))
