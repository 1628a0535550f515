"""A scenario, read and written."""

import re
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from whist_cli.course.problems.scenario import DIFFICULTIES, Scenario
from whist_cli.formats.bundled import SCENARIOS
from whist_cli.formats.prose import prose
from whist_cli.formats.yaml_text import FORMAT, Node, read_yaml
from whist_cli.game.deal import Deal
from whist_cli.game.fill import fill
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import PACK, Card, Cards, Hands, Suit, codes, in_order, of_suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import (
    WrittenHand,
    dotted,
    find_pair,
    folded,
    in_play,
    parse_card,
    parse_hand,
    parse_holding,
    parse_pbn,
    parse_seat,
    parse_suit,
    parse_trumps,
    written_cards,
)
from whist_cli.rules.record import Record
from whist_cli.rules.scoring import Tally, running_score
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.terms import Terms
from whist_cli.tutor.plays.registry import parse_topic
from whist_cli.tutor.plays.remembering import ReadTheCards
from whist_cli.words.render import Renderer, Voice
from whist_cli.words.sentence import Sentence, say

KEYS = (
    *("format", "title", "about", "dealer", "turn_up", "trump", "leader", "you", "hands", "seed", "played"),
    *("score", "goal", "open", "honors", "signals", "tips", "difficulty", "source", "solution", "tempting", "moral"),
    *("move_cards", "say_after"),
)


def is_lesson(root: Node) -> bool:
    return root.is_mapping and any(folded(key.text) in ("steps", "teaches") for key, _ in root.pairs)


def read_scenario(name: str, seed: int | None = None) -> tuple[Scenario, Node]:
    """By file or bundled name."""
    root = read_yaml(SCENARIOS.find(name), name)
    if is_lesson(root):
        raise root.error("This is a lesson, not a scenario. `whist learn` runs it.")
    return parse_scenario(root, seed), root


def parse_scenario(root: Node, seed: int | None = None) -> Scenario:
    """`seed` overrides the file's own."""
    for key, _ in root.pairs:
        if folded(key.text) == "deal":
            raise key.error("The deal goes under `hands`. Write `hands:` in place of `{}:`.", key.text)
    fields = root.fields(KEYS)
    if "hands" not in fields:
        raise root.error(
            "`hands` is missing. Give at least one, such as `1: KT5.A93.Q863.J42`, indented under `hands:`."
        )
    own_seed = fields["seed"].number(-(10**29), 10**29, "`seed`") if "seed" in fields else 0
    layout = _Layout(fields, _record(root, fields))
    deal = layout.deal(own_seed if seed is None else seed)
    filled = {seat: cards for seat in SEATS if (cards := in_order(deal.dealt(seat) - layout.hands[seat]))}
    lines_hold = not filled or seed in (None, own_seed)
    you = fields["you"].read(parse_seat) if "you" in fields else Seat.NORTH
    return Scenario(
        deal=replace(deal, terms=_terms(fields, you, deal.record.length)),
        you=you,
        title=prose(fields.get("title")),
        about=prose(fields.get("about")),
        moral=prose(fields.get("moral")),
        source=prose(fields.get("source")),
        open_hands="open" in fields and fields["open"].yes,
        tips=tuple(item.read(parse_topic).id for item in fields["tips"].items) if "tips" in fields else (),
        difficulty=fields["difficulty"].choice(DIFFICULTIES) if "difficulty" in fields else "",
        solution=_line(fields["solution"], deal) if "solution" in fields and lines_hold else (),
        tempting=_line(fields["tempting"], deal) if "tempting" in fields and lines_hold else (),
        filled=filled,
        move_cards="move_cards" in fields and fields["move_cards"].yes,
        say_after=_remarks(fields["say_after"], deal.dealt(you)) if "say_after" in fields else {},
    )


def _remarks(node: Node, hand: frozenset[Card]) -> dict[Card, Sentence]:
    remarks = {card: prose(words) for card, words in node.keyed(parse_card).items()}
    if stray := [card for card in remarks if card not in hand]:
        raise node.error("`say_after` is for the learner's cards, and the {} is not one. Check `you`.", stray[0])
    return remarks


def _record(root: Node, fields: dict[str, Node]) -> Record:
    turn_up = fields["turn_up"].read(parse_card) if "turn_up" in fields else None
    trump = fields["trump"].read(parse_trumps) if "trump" in fields else turn_up.suit if turn_up else None
    if trump is None:
        raise root.error("Trumps are not given. Add `turn_up: 7H`, `trump: hearts` or `trump: none`.")
    if turn_up and turn_up.suit is not trump:
        raise fields["trump"].error(
            "The turn-up is the {}, so trumps cannot be {}. Keep one of the two.", turn_up, trump.word
        )
    dealer = fields["dealer"].read(parse_seat) if "dealer" in fields else Seat.WEST
    return Record(dealer, trump, turn_up, leader=fields["leader"].read(parse_seat) if "leader" in fields else None)


def _terms(fields: dict[str, Node], you: Seat, tricks: int) -> Terms:
    score, goal = _score(fields["score"]) if "score" in fields else None, None
    if "goal" in fields:
        ours = fields["goal"].number(1, tricks, "`goal`")
        goal = Tally().plus(you.team, ours).plus(you.team.other, tricks - ours + 1)  # theirs is to prevent ours
    honors, signals = (key in fields and fields[key].yes for key in ("honors", "signals"))
    return Terms(score, honors, goal, signals)


def _score(node: Node) -> Tally:
    with node.blame():
        return running_score(find_pair("-".join(item.text for item in node.items)))


def _cards_in_play(node: Node, trick: Cards = ()) -> Cards:
    written = []
    for item in node.items:
        with item.blame():
            written += written_cards(item.line_of_cards)
    with node.blame():
        return in_play(written, trick)


def _line(node: Node, deal: Deal) -> Cards:
    cards = _cards_in_play(node, deal.record.trick.cards)
    for card in cards:
        record = deal.record
        if not record.over and card not in deal.view().legal:
            template = "At trick {}, {} cannot play the {}. The cards that would do are {}."
            raise node.error(template, record.trick_number, record.to_play, card, deal.view().legal)
        with node.blame():
            deal = deal.play(card)
    return cards


def _written_hand(node: Node) -> WrittenHand:
    if not node.is_mapping:
        with node.blame():
            return parse_hand("" if node.value in ("-", "~") else node.line_of_cards)
    cards: list[Card] = []
    suits = node.keyed(parse_suit)
    for suit, holding in suits.items():
        with holding.blame():
            cards += parse_holding(holding.line_of_cards, suit)
    return WrittenHand(tuple(cards), frozenset(suit for suit in suits if not of_suit(cards, suit)))


class _Layout:
    """The cards that a scenario places, by listing, playing or turning them."""

    def __init__(self, fields: dict[str, Node], record: Record) -> None:
        self.fields, self.record = fields, record
        self.hands: dict[Seat, set[Card]] = {seat: set() for seat in SEATS}
        self.voids: set[tuple[Seat, Suit]] = set()
        node = fields["hands"]
        if node.is_mapping:
            written = {seat: (hand, _written_hand(hand)) for seat, hand in node.keyed(parse_seat).items()}
        else:
            with node.blame():  # YAML reads a pasted [Deal "..."] as a list
                written = {seat: (node, hand) for seat, hand in parse_pbn(node.line_of_cards).items()}
        for seat, (place, hand) in written.items():
            with place.blame():
                self._list(seat, hand)
        self.listed = [seat for seat in SEATS if self.hands[seat]]
        self.played = _cards_in_play(fields["played"]) if "played" in fields else ()

    def _holder(self, card: Card) -> Seat | None:
        return next((seat for seat in SEATS if card in self.hands[seat]), None)

    def _list(self, seat: Seat, hand: WrittenHand) -> None:
        for card in hand.cards:
            if holder := self._holder(card):
                raise WhistError("The {} is already in {:'s} hand. Each card comes once.", card, holder)
            self.hands[seat].add(card)
        if len(hand.cards) > 13:
            raise WhistError("{} has {} cards. Take out {}.", seat, len(hand.cards), len(hand.cards) - 13)
        self.voids |= {(seat, suit) for suit in hand.voids}

    def _place(self, seat: Seat, card: Card, how: str) -> None:
        holder = self._holder(card)
        if holder not in (None, seat):
            template = "{} {} the {}, but it is in {:'s} hand. Check the hands, the dealer and the order of play."
            raise WhistError(template, seat, how, card, holder)
        if not holder and (len(self.hands[seat]) == 13 or (seat, card.suit) in self.voids):
            raise WhistError(
                "{} {} the {}, but that hand as written has no room for it. Check the hand and the dealer.",
                seat,
                how,
                card,
            )
        self.hands[seat].add(card)

    def _place_played(self) -> Record:
        record = self.record
        for card in self.played:
            if card in record.cards:
                raise WhistError("The {} is played twice. Take one out.", card)
            self._place(record.to_play, card, f"plays, at trick {record.trick_number},")
            record = record.play(card)
        return record

    def deal(self, seed: int) -> Deal:
        fields = self.fields
        with fields.get("played", fields["hands"]).blame():
            shown = self._place_played()
        ending = "leader" in fields and len(self.listed) > 1 and all(len(hand) < 13 for hand in self.hands.values())
        turn_up = self.record.turn_up
        if turn_up and (not ending or self._holder(turn_up)):
            with fields["turn_up"].blame():
                self._place(self.record.dealer, turn_up, "deals and turns up")
        with fields["hands"].blame():
            hands = self._ending() if ending else fill(self.hands, self.voids | set(shown.voids), seed)
        deal = Deal(hands, replace(self.record, earlier=frozenset(PACK).difference(*hands)))
        return deal.play(*_line(fields["played"], deal)) if self.played else deal

    def _ending(self) -> Hands:
        sizes = [len(self.hands[seat]) for seat in SEATS]
        if len(set(sizes)) > 1:
            template = "An ending needs four equal hands, and these have {} cards. Even them up, or take out `leader`."
            raise WhistError(template, sizes)
        return tuple(frozenset(self.hands[seat]) for seat in SEATS)


def scenario_text(hand: PlayedHand, you: Seat) -> str:
    """The position; or, once the hand is over, the deal from its start."""
    deal = hand.deal
    return full_text(Scenario(deal.rewound(0) if deal.record.over else deal, you, say("A saved deal")))


def full_text(scenario: Scenario) -> str:
    deal, you = scenario.deal, scenario.you
    record, terms = deal.record, deal.terms
    needs_the_latest = not record.has_trumps or ReadTheCards.id in scenario.tips
    lines = [
        f"format: {FORMAT if needs_the_latest else 2 if scenario.move_cards else 1}",
        *_prose_lines("title", scenario.title, you),
        *_prose_lines("about", scenario.about, you),
    ]
    if scenario.tips:
        lines.append(f"tips: [{', '.join(scenario.tips)}]")
    if scenario.difficulty:
        lines.append(f"difficulty: {scenario.difficulty}")
    lines.append(f"dealer: {record.dealer:d}")
    lines.append(f"turn_up: {record.turn_up.code}" if record.turn_up else f"trump: {record.trump.word}")
    if record.leader:
        lines.append(f"leader: {record.leader:d}")
    lines += [f"you: {you:d}", "hands:", *(f"  {seat:d}: {dotted(deal.dealt(seat))}" for seat in SEATS)]
    lines += _play_lines("played", record.cards, 0)
    if terms.score:
        lines.append(f"score: {terms.score.dashed()}")
    if terms.goal:
        lines.append(f"goal: {terms.goal.of(you.team)}")
    switches = {"honors": terms.honors, "signals": terms.signals, "open": scenario.open_hands}
    lines += [f"{key}: yes" for key, on in (switches | {"move_cards": scenario.move_cards}).items() if on]
    lines += _play_lines("solution", scenario.solution, scenario.start)
    lines += _play_lines("tempting", scenario.tempting, scenario.start)
    lines += _prose_lines("moral", scenario.moral, you)
    return "\n".join(lines) + "\n"


def _play_lines(key: str, cards: Cards, start: int) -> list[str]:
    """A trick a line, going on after so many cards."""
    tricks = groupby(enumerate(cards, start), key=lambda numbered: numbered[0] // 4)
    return [f"{key}:", *(f"  - {codes(card for _, card in trick)}" for _, trick in tricks)] if cards else []


def _prose_lines(key: str, sentence: Sentence, you: Seat) -> list[str]:
    text = Renderer(voice=Voice(you)).line(sentence)
    if re.fullmatch(r"\w[\w ]{0,90}", text):
        return [f"{key}: {text}"]
    return [f"{key}: >", *(f"  {line}" for line in wrap(text, 98, break_on_hyphens=False))] if text else []
