"""Starting a run and answering it. An answer is one transaction, claimed by the run's turn, as a move is."""

from copy import copy
from random import Random

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.accounts.models import Player
from cardsite.core.rows import update_row
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.errors import IllegalMove

from ..models import Departure
from .drills import DRILLS
from .drills.base import Options
from .memory import remember
from .models import Question, Run, Score

NEXT, CHECK = "next", "check"  # The actions that are no answer in themselves.
COMES_BACK_AFTER = 4
LONGEST_TIME = 3_600_000  # Milliseconds. A run that was left for longer has no time.
STALE = gettext_lazy("The drill had already moved on. Here it is now.")


def start_run(player: Player, rules: Rules, options: Options) -> None:
    questions = DRILLS[options["drill"]].questions(player, rules, options, Random())
    fresh = {"drill": options["drill"], "options": options, "rules": rules.changes(), "questions": questions}
    fresh |= {"answers": [], "position": 0, "started": timezone.now(), "milliseconds": None, "is_record": False}
    Run.objects.update_or_create(player=player, create_defaults=fresh, defaults=fresh | {"turn": F("turn") + 1})


def advance(run: Run, turn: int, action: str, typed: int | None) -> Run:
    """Take an answer, or go on from a question that needs none. Return the run as it then is."""
    if turn != run.turn or run.is_over:
        raise IllegalMove(str(STALE))
    question, after = run.question(run.position), copy(run)
    after.turn += 1
    if run.is_stopped or not question.answer:
        _go_on(after, action)
        with transaction.atomic():
            _store(run, after)
        return after
    answer = _read_answer(question, action, typed)
    right = DRILLS[run.drill].is_right(question, run.table_rules, answer)
    _note_answer(after, question, answer, right)
    with transaction.atomic():
        _store(run, after)
        _learn_from(run, question, answer, right)
    return after


def _go_on(run: Run, action: str) -> None:
    if action != NEXT:
        raise IllegalMove(_("There is nothing to answer here. Go on to the next one."))
    run.answers = run.answers if run.is_stopped else [*run.answers, ["", True]]
    run.position += 1


def _read_answer(question: Question, action: str, typed: int | None) -> str:
    if action in question.choices:
        return action
    if question.choices or action != CHECK:
        raise IllegalMove(_("That is not one of the answers here."))
    if typed is None:
        raise IllegalMove(_("Give the count as a whole number, such as 4 or −2."))
    return str(typed)


def _note_answer(run: Run, question: Question, answer: str, right: bool) -> None:
    run.answers = [*run.answers, [answer, right]]
    if right:
        run.position += 1
    elif DRILLS[run.drill].brings_back and not question.is_repeat:
        place = run.position + 1 + COMES_BACK_AFTER
        run.questions = [*run.questions[:place], question._replace(is_repeat=True), *run.questions[place:]]


def _store(before: Run, run: Run) -> None:
    changes = {"turn": run.turn, "answers": run.answers, "position": run.position}
    if run.questions is not before.questions:
        changes["questions"] = run.questions
    if not update_row(Run, changes, where={"player_id": run.pk, "turn": before.turn}):
        raise IllegalMove(str(STALE))
    if run.is_over:
        _keep_score(run)


def _learn_from(run: Run, question: Question, answer: str, right: bool) -> None:
    """Schedule the item. A right answer also clears the mistakes that were made on it at tables."""
    missed = any(
        not was_right and run.question(at).item == question.item for at, (_given, was_right) in enumerate(run.answers)
    )
    known = right and not question.is_repeat and not (question.item and missed)
    if question.item:
        remember(run.pk, question, answer, right, known)
    if right and question.facts.get("from_table"):
        _clear_mistakes(run, question, missed_index=False, chart_move=question.facts["from_table"])
    elif right and question.facts.get("was_missed"):
        _clear_mistakes(run, question, missed_index=True, index_at=question.facts["at"])


def _clear_mistakes(run: Run, question: Question, **kind: object) -> None:
    waiting = Departure.objects.filter(seat__player=run.pk, cell=question.facts["cell"], practised=False, **kind)
    waiting.update(practised=True)


def _keep_score(run: Run) -> None:
    tries = [right for _question, right in run.first_tries()]
    percent, score = 100 * sum(tries) // len(tries), Score.objects.get_or_create(player_id=run.pk, drill=run.drill)[0]
    score.asked, score.right = score.asked + len(tries), score.right + sum(tries)
    score.best_percent = max(score.best_percent, percent)
    if run.is_timed:
        elapsed = int(1000 * (timezone.now() - run.started).total_seconds())
        taken = DRILLS[run.drill].milliseconds([Question(*each) for each in run.questions], elapsed)
        run.milliseconds = taken if 0 < taken <= LONGEST_TIME else None
        run.is_record = score.note_time(percent, run.milliseconds)
        run.save(update_fields=["milliseconds", "is_record"])
    score.save()
