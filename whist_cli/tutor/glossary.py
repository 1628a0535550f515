"""The words of the game."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.rules.notation import folded
from whist_cli.words.sentence import Sentence

_OF_THE_RULES = (
    "suit",
    "rank",
    "hand",
    "trick",
    "lead",
    "follow suit",
    "trump",
    "dealer",
    "turn-up",
    "partner",
    "book",
)


class Term(NamedTuple):
    word: str
    forms: str  # a pattern for the ways in which it is used
    meaning: str

    @property
    def glossed(self) -> bool:
        """Whether the live tutor explains it the first time. The rules explain the rest."""
        return self.word not in _OF_THE_RULES


_TERMS = (
    Term("suit", "suits?", "A suit is one of the four families of cards: spades, hearts, diamonds and clubs."),
    Term("rank", "ranks?", "A card's rank is its place in its suit: ace, king, queen, jack, 10, and so down to 2."),
    Term("hand", "hands?", "A hand is the cards that one player holds, and also the play of one whole deal."),
    Term("trick", "tricks?", "A trick is four cards, one from each player. Its winner leads to the next."),
    Term("lead", "leads?|led|leading|leader", "To lead is to play the first card of a trick."),
    Term(
        "follow suit",
        "follow(s|ed|ing)? suit",
        "To follow suit is to play a card of the suit led. You must if you can.",
    ),
    Term(
        "trump",
        "trumps?|trumped|trumping",
        "Trumps are the suit of the turn-up. Any trump beats any card of another suit.",
    ),
    Term("dealer", "dealer", "The dealer hands out the cards. The player on the dealer's left leads first."),
    Term(
        "turn-up",
        "turn-?up|turn up|turn(ed|s) up",
        "The turn-up is the dealer's last card, shown to all. Its suit is trumps.",
    ),
    Term("partner", "partners?", "Your partner sits opposite you. Your tricks count together."),
    Term("book", "book", "The book is a side's first six tricks, which score nothing."),
    Term("odd trick", "odd tricks?", "An odd trick is one beyond a side's first six. Each scores a point."),
    Term("plain suit", "plain (suits?|cards?)", "A plain suit is any suit but trumps."),
    Term("ruff", "ruff(s|ed|ing)?", "To ruff is to play a trump when you have none of the suit led."),
    Term("overruff", "overruff(s|ed|ing)?", "To overruff is to ruff higher than someone who has ruffed already."),
    Term("discard", "discard(s|ed|ing)?", "To discard is to play a card that is neither the suit led nor a trump."),
    Term("master", "masters?", "A master is a card that no other player can beat in its own suit."),
    Term("show out", "show(s|ed|n|ing)? out", "To show out is to fail to follow suit, which shows that you have none."),
    Term("out", "(is|are|still) out", "A card is out while it is still in another player's hand."),
    Term("second hand", "second hand", "Second hand is whoever plays second to a trick."),
    Term("third hand", "third hand", "Third hand is whoever plays third to a trick: the leader's partner."),
    Term("fourth hand", "fourth hand", "Fourth hand is whoever plays last to a trick."),
    Term("sequence", "sequences?", "A sequence is cards next to each other in rank, such as king, queen and jack."),
    Term("equal", "equals?", "Two of your cards are equal when no card between them is left to play."),
    Term("long suit", "long suits?", "A long suit is one in which a player holds four cards or more."),
    Term("draw trumps", "draw(s|n|ing)?", "To draw trumps is to lead them, so that the others must play theirs."),
    Term(
        "finesse",
        "finess(e|es|ed|ing)",
        "To finesse is to play less than your best, hoping that the last player lacks the card between.",
    ),
    Term(
        "establish",
        "establish(es|ed|ing)?|sets? up",
        "To set up, or establish, a card is to drive out those that beat it.",
    ),
    Term("void", "voids?", "You are void in a suit when you hold none of it."),
    Term("singleton", "singletons?", "A singleton is your only card in a suit."),
    Term("doubleton", "doubletons?", "A doubleton is a holding of just two cards in a suit."),
    Term(
        "honor",
        "honou?rs?",
        "The honors are the ace, king, queen and jack of trumps. They score only if honors are on.",
    ),
    Term("tenace", "tenaces?", "A tenace is the best and third best cards of a suit, such as ace and queen."),
    Term("top trick", "top tricks?", "A top trick is a card that can win at once, with no higher card to drive out."),
    Term("cash", "cash(es|ed|ing)?", "To cash a winner is to lead it and take its trick."),
    Term(
        "force",
        "forc(es|ing)( (a )?ruff)?|force( a ruff)?",
        "To force a player is to lead a suit that they must ruff to win, using up a trump.",
    ),
    Term(
        "ruff and discard",
        "ruff and (a )?discard",
        "A lead of a suit that both opponents lack gives a ruff and discard: one ruffs, and the other throws a loser.",
    ),
    Term("entry", "entry|entries", "An entry is a card that wins you the lead when you need it."),
    Term("duck", "duck(s|ed|ing)?", "To duck is to play low when you could have won."),
    Term("cover", "cover(s|ed|ing)?", "To cover is to play a higher card on a high card that has been led."),
    Term(
        "guard", "guard(s|ed)?", "A guard is a small card that you can play while a high one waits for its turn to win."
    ),
    Term("cross-ruff", "cross-?ruff", "In a crossruff, partners take turns to lead a suit that the other ruffs."),
    Term(
        "throw-in",
        "throw.in|end-?play",
        "In a throw-in you lose a trick on purpose, to an opponent who must then lead a suit that helps you.",
    ),
    Term(
        "squeeze",
        "squeez(e[ds]?|ing)",
        "In a squeeze you cash a winner, and an opponent who guards two suits has to let go of one.",
    ),
    Term(
        "trump control",
        "(trump|keep) control",
        "You have trump control while you will still hold a trump after the opponents have run out.",
    ),
    Term("shape", "shape", "A hand's shape is how many cards it has in each suit."),
    Term(
        "block",
        "block(s|ed|ing)?",
        "A suit is blocked when the partner with fewer cards in it must win a round, and has none left to lead back.",
    ),
    Term(
        "overtake", "overtak(e|es|en|ing)|overtook", "To overtake is to beat partner's winning card, to get the lead."
    ),
    Term(
        "unblock",
        "unblock(s|ed|ing)?",
        "To unblock is to play a high card early, so that it does not stop partner's long suit.",
    ),
    Term(
        "revoke",
        "revok(e|es|ed|ing)|renege",
        "To revoke is to fail to follow suit when you could. It carries a penalty.",
    ),
    Term(
        "save the game",
        "sav(e|es|ed|ing) the game",
        "To save the game is to take enough tricks to keep the other side short of 5 points.",
    ),
    Term(
        "signal",
        "signals?",
        "A signal is a card chosen to tell partner something. "
        "After `signals on`, the computer players make and read two: fourth best, and the call for trumps.",
    ),
    Term(
        "fourth best", "fourth best", "The fourth best card of a long suit is the classical small card to lead from it."
    ),
    Term(
        "rule of eleven",
        "rule of (eleven|11)",
        "Take a fourth best lead from 11: that many higher cards lie in the other three hands.",
    ),
    Term(
        "call for trumps",
        "call(s|ed|ing)? for trumps|blue peter|peter|echo",
        "Playing a needlessly high card and then a lower one asks partner to lead trumps. "
        "The computer players make and read this signal after `signals on`.",
    ),
    Term(
        "no trumps",
        "no-?trump|no trump (hand|game)s?|without trumps",
        "In a hand of no trumps there is no trump suit, so the highest card of the suit led wins every trick.",
    ),
    Term(
        "stopper",
        "stoppers?",
        "A stopper is a card that can win a round of the opponents' long suit, and so stops their run.",
    ),
    Term(
        "hold up", "hold(s|ing)?[ -]up|held up", "To hold up is to keep your winner back for a later round of the suit."
    ),
    Term(
        "score card", "score ?cards?", "A score card is where you write your side's tricks after each hand of a drive."
    ),
    Term("booby prize", "booby( prizes?)?", "The booby prize is a small one for the lowest total at a drive."),
    Term("par", "par", "Par is what a strong player would take in your seat, with the same cards."),
    Term("claim", "claim(s|ed|ing)?", "To claim is to show that the rest of the tricks are surely yours."),
    Term("shuffle", "shuffl(e|es|ed|ing)", "To shuffle is to mix the pack, face down, before it is cut and dealt."),
    Term(
        "cut",
        "cut(s|ting)? (the (pack|cards)|for (deal|partners))|(pack|cards) (is|are|was|were) cut",
        "To cut is to lift off the top part of the pack, which then goes underneath. The player on the dealer's right "
        "cuts before each deal. To cut for partners, each draws a card, and the two lowest play the two highest.",
    ),
    Term(
        "rubber",
        "rubbers?",
        "A rubber is the best of three games. This program scores each game by itself.",
    ),
    Term(
        "drive",
        "whist drives?|(a|club) drive(?! out)",
        "A drive is a whist evening at several tables. Partners change as it goes on, and each player adds up the "
        "tricks that their side has taken.",
    ),
    Term(
        "american leads",
        "american leads?",
        "American leads are a code in which the high card led shows a suit's length.",
    ),
    Term(
        "underplay",
        "underplay",
        "To underplay is to lead low while holding the master, hoping that second hand plays low.",
    ),
    Term(
        "bath coup",
        "bath coup",
        "In the Bath coup you hold ace and jack, and let a led king win, so that both score later.",
    ),
    Term(
        "deschapelles coup",
        "deschapelles( coup)?",
        "In the Deschapelles coup you lead a lone high card to drive out the ace, and so give partner an entry.",
    ),
    Term(
        "grand coup",
        "grand coup",
        "In the grand coup you waste a trump on purpose, to avoid leading trumps at the end.",
    ),
    Term(
        "vienna coup",
        "vienna( coup)?",
        "In the Vienna coup you play off an ace, then run winners until an opponent must give up a guard.",
    ),
)
TERMS = {term.word: term for term in _TERMS}


def find_term(text: str) -> Term | None:
    word = re.sub("^(a|an|the|to) ", "", folded(text))
    return TERMS.get(word) or next((term for term in _TERMS if re.fullmatch(term.forms, word)), None)


def term_to_define(line: str) -> Term | None:
    """The word of the game that a whole line asks the meaning of. `What are trumps` asks something else."""
    text = re.sub("['\u2019\"`]", "", folded(line))
    asking = re.fullmatch(r"(?:what (?:does|do) (.+) mean|(?:what is meant by|define|meaning of) (.+))", text)
    asking = asking or re.fullmatch("(?:what is|whats) (an? .+|.+ing)", text)
    return find_term("".join(filter(None, asking.groups())) if asking else text)


def terms_in(sentence: Sentence) -> Iterator[Term]:
    words = sentence.words.lower()
    return (term for term in _TERMS if re.search(rf"\b({term.forms})\b", words))


def term_asked_about(words: Sequence[str]) -> str:
    """The longest word of the game in a question, or else its last word."""
    text = " ".join(words)
    named = [(len(found[0]), term.word) for term in _TERMS if (found := re.search(rf"\b({term.forms})\b", text))]
    telling = [each for each in named if each[1] not in (*_OF_THE_RULES, "out")] or named
    return max(telling)[1] if telling else next((word for word in words[::-1] if word not in ("mean", "means")), "")
