"""The public interface: `View`, `advise` and `judge`. Everything else in the package may change."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property

from whist_cli.rules import view as rules
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor import verdict, wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.words.errors import message
from whist_cli.words.render import Renderer, Voice

_advisor = cache(Advisor)  # made at the first question


@contextmanager
def _as_value_error() -> Iterator[None]:
    try:
        yield
    except WhistError as error:
        raise ValueError(Renderer().line(message(error))) from None


def _line(cards: str | Iterable[str] | None) -> str:
    return cards if isinstance(cards, str) else " ".join(cards or ())


@dataclass(frozen=True)
class View:
    """What one seat may know. Make one with `parse`."""

    _view: rules.View

    @classmethod
    def parse(
        cls,
        seat: int | str,
        hand: str | Iterable[str],
        dealer: int | str = 4,
        turn_up: str | None = None,
        played: str | Iterable[str] = "",
        *,
        trump: str | None = None,
        leader: int | str | None = None,
        gone: str | Iterable[str] = "",
        score: str | tuple[int, int] | None = None,
        honors: bool = False,
        signals: bool = False,
    ) -> "View":
        """`hand` is the cards held now, and `played` every card so far, in order. Raises ValueError.

        Give `trump` where there is no turn-up. For an ending, `gone` is the cards of the earlier tricks, in any
        order, and `leader` is who led the first card of `played`, or leads now.

        With a `score` such as "4-3", Team 1 first, the advice plays for the game; with none, for tricks.
        """
        written = WrittenView(
            seat=str(seat),
            hand=_line(hand),
            dealer=str(dealer),
            turn_up=turn_up or "",
            played=_line(played),
            trump=trump or "",
            leader="" if leader is None else str(leader),
            gone=_line(gone),
            score=score if isinstance(score, str) else "-".join(map(str, score or ())),
            honors="on" if honors else "",
            signals="on" if signals else "",
        )
        with _as_value_error():
            return cls(written.parse())


@dataclass(frozen=True)
class Advice:
    card: Card
    _view: rules.View = field(repr=False)

    @cached_property
    def reason(self) -> str:
        return Renderer(voice=Voice(self._view.seat)).line(wording.hint(_advisor().evaluate(self._view)).sentence())


@dataclass(frozen=True)
class Comment:
    verdict: str
    text: str
    tips: dict[str, str]


def advise(view: View) -> Advice:
    """The card that `hint` shows, and its reason."""
    with _as_value_error():
        card = _advisor().hint(view._view)
    return Advice(card, view._view)


def judge(view: View, card: str | Card) -> Comment:
    """The tutor's comment on a card. Raises ValueError if it cannot be played."""
    with _as_value_error():
        chosen = view._view.read(card.code if isinstance(card, Card) else card)
        judgement = verdict.judge(_advisor().evaluate(view._view), chosen)
    text = Renderer(voice=Voice(view._view.seat)).line(wording.comment(judgement).sentence())
    return Comment(judgement.verdict.value, text, judgement.tips)
