"""Spaced repetition, by the FSRS scheduler."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from django.utils import timezone
from fsrs import Card, Rating, Scheduler

from cardsite.accounts.models import Player
from cardsite.core.rows import read_row, update_row

from .models import Memory, Question

SOON = (timedelta(minutes=1),)  # A run itself brings a wrong answer back, so one short step is enough.
SCHEDULER = Scheduler(learning_steps=SOON, relearning_steps=SOON, enable_fuzzing=False)


def memories_of(player: Player | None) -> dict[str, Memory]:
    rows = Memory.objects.filter(player=player).defer("card") if player else []
    return {memory.item: memory for memory in rows}


def is_due(memory: Memory) -> bool:
    return not memory.known or memory.due <= timezone.now()


def choose_items(items: Sequence[str], memories: Mapping[str, Memory], count: int) -> list[str]:
    """Pick those that are due, then new ones in the order given, and then those that fall due soonest."""
    seen = sorted((item for item in items if item in memories), key=lambda item: memories[item].due)
    due: Iterable[str] = (item for item in seen if is_due(memories[item]))
    return list(dict.fromkeys([*due, *(item for item in items if item not in memories), *seen]))[:count]


def remember(player_id: int, question: Question, answer: str, right: bool, known: bool) -> None:
    """Schedule a question's item by this answer. The caller's claim on the run keeps two answers from racing."""
    stored = read_row(Memory, where={"player_id": player_id, "item": question.item})
    # Given no id, a card sleeps for a millisecond to make one.
    card = Card.from_dict(stored.card) if stored else Card(card_id=0)
    card, _ = SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, timezone.now())
    values = {"known": known, "due": card.due, "card": card.to_dict()}
    if known or not right:
        values["wrong_move"] = "" if right else answer
    if stored:
        update_row(Memory, values, where={"id": stored.pk})
    else:
        Memory.objects.create(player_id=player_id, item=question.item, **values)
