"""The four suits, rank by rank: what has gone, what is yours and what is still out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whist_cli.rules.cards import PACK, RANK_LETTERS, TEN, Card, Suit, of_suit
from whist_cli.rules.view import View
from whist_cli.words.blocks import Picture
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import Sentence, say

_RANKS = ["10" if rank == TEN else letter for rank, letter in reversed(RANK_LETTERS.items())]


@dataclass(frozen=True)
class SuitCount(Picture):
    view: View
    suits: Sequence[Suit]
    in_words: Sequence[Sentence]  # the last says who has shown out

    def spoken(self) -> Iterator[Sentence]:
        return (line.indented() for line in self.in_words)

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        view, key = self.view, renderer.drawing("· gone, ? still out; the others are yours.")
        wide = [renderer.painted(f"{'':11}{_spaced(_RANKS, 2)}   Out  Shown out", "dim")]
        narrow = [renderer.painted(f"  {_spaced(_RANKS, 1)}", "dim")]
        for suit in self.suits:
            sign = renderer.line(say("{:mark}", suit)) if renderer.style.signs else suit.letter
            cells = [self._cell(renderer, card) for card in of_suit(PACK, suit)]
            void = ", ".join(renderer.line(say("{}", seat)) for seat in view.others if view.shown_out(seat, suit))
            trumps = "trumps" if suit is view.trump else ""
            wide.append(f"  {sign} {trumps:7}{_spaced(cells, 2)}   {len(view.out(suit)):3}  {void}")
            narrow.append(f"{sign} {_spaced(cells, 1)}")
        yield [*wide, "  " + renderer.painted(key, "dim")]
        trumps_out = [
            say("{:trump} {:is|are} out.", *[len(view.out(suit))] * 2) for suit in self.suits if suit is view.trump
        ]
        below = [say("{:dim}", key), *trumps_out, *(self.in_words[len(self.suits) :])]
        yield [*narrow, *(line for sentence in below for line in renderer.wrapped(sentence))]

    def _cell(self, renderer: Renderer, card: Card) -> str:
        rank = _RANKS[14 - card.rank]
        if card in self.view.hand:
            return renderer.on_card(rank, card.suit)
        if card in self.view.unseen:
            return renderer.painted("?".rjust(len(rank)), "bold")
        return renderer.painted(renderer.drawing("·").rjust(len(rank)), "dim")


def _spaced(cells: Sequence[str], gap: int) -> str:
    return (" " * gap).join(cells)
