"""What to think about, without the card."""

from whist_cli.engine.evaluation import Evaluation
from whist_cli.tutor.advice import compare, purpose
from whist_cli.tutor.reasons.reason import Kind
from whist_cli.words.sentence import Sentence, say

NUDGES = {
    Kind.WIN_GAME: "Count the tricks that your side still needs. Which card makes surest of them?",
    Kind.SAVE_GAME: "Look at the score. How many tricks do you need to stop them going out, and where are they safest?",
    Kind.CASH: "Have you a card that nothing in its suit can beat? Will it still win if you wait?",
    Kind.DRAW_TRUMPS: "Count the trumps that are out. Could they spoil your side's winners?",
    Kind.DRIVE_OUT: "Which high cards stand in your side's way? Can you make them spend one?",
    Kind.SET_UP: "In which suit could your side's small cards win, once the others run out?",
    Kind.WIN_TRICK: "Who is still to play, and what could they have? What does it take to win this trick?",
    Kind.FINESSE: "Which missing cards matter here, and who is likely to hold them? Might less than your best do?",
    Kind.COVER: "Could you make the next player pay more for this trick?",
    Kind.KEEP_HIGH_CARD: "Would a high card gain anything on this trick? Which of yours could win a later one?",
    Kind.KEEP_TENACE: "Which of your cards do better if someone else leads their suit?",
    Kind.HOLD_UP: "Must you win this trick now, or would your high card do more later?",
    Kind.UNBLOCK: "Think about the next rounds of partner's suit. Could one of your cards get in the way?",
    Kind.ENTRY: "Who needs the lead, you or partner? How can it be got there?",
    Kind.RUFF: "You cannot follow suit. Who is winning the trick, and what would it take to be sure of it?",
    Kind.KEEP_TRUMPS: "Is a trump needed here, or would it do more later?",
    Kind.GIVE_RUFF: "Which suit is partner short of? Could partner's trumps be put to use?",
    Kind.PREPARE_RUFF: "How could your small trumps win a trick?",
    Kind.FORCE: "Can you make an opponent use up a trump?",
    Kind.AVOID_RUFF: "Who has shown out of a suit, and may still have trumps?",
    Kind.AVOID_RUFF_AND_DISCARD: "Is there a suit that neither opponent can follow?",
    Kind.KEEP_GUARD: "Which of your high cards need small ones with them? Which card would you miss least?",
    Kind.THROW_LOSER: "Which of your cards is least likely ever to win a trick?",
    Kind.GIVE_UP_LEAD: "Would you rather that someone else led your best suit? Which card can you afford to lose?",
    Kind.SIGNAL: "Signals are on. What has partner asked for, or what do you want to tell partner?",
}


def nudge(evaluation: Evaluation) -> Sentence:
    if len(evaluation.view.choices) == 1:
        return say("There is nothing to decide here. Use the time to count the trumps.")
    if evaluation.by_the_book:
        reason = purpose(evaluation, evaluation.hint)
    else:
        reason = next(filter(None, compare(evaluation, evaluation.hint, evaluation.book_card)), None)
    return say(NUDGES[reason.kind] if reason else "Which cards have gone, and which of yours can still win a trick?")
