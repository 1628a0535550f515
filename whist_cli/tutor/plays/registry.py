"""The table of plays. Tips, reasons, faults, remarks, skills, drills and topics all read it."""

import re

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.tutor.plays import (
    agreements,
    discards,
    endplays,
    entries,
    leading,
    remembering,
    ruffs,
    tenaces,
    trumps,
    waiting,
    winning,
)
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.words.errors import did_you_mean

# Where several explain a difference about as well, the first is given. So the most specific come first.
FORMS: tuple[Play, ...] = (
    agreements.WinTheGame(),
    agreements.SaveTheGame(),
    agreements.Signal(),
    endplays.Squeeze(),
    endplays.ThrowIn(),
    endplays.Crossruff(),
    endplays.KeepTrumpControl(),
    ruffs.AvoidARuffAndDiscard(),
    ruffs.GiveARuff(),
    entries.Unblock(),
    entries.WinHigh(),
    trumps.ShedATrump(),
    winning.Finesse(),
    ruffs.Overruff(),
    ruffs.RuffHigh(),
    ruffs.Ruff(),
    ruffs.AvoidARuff(),
    trumps.DrawTrumps(),
    winning.Cover(),
    winning.Capture(),
    leading.Cash(),
    entries.KeepAnEntry(),
    leading.DriveOut(),
    winning.ThirdHandHigh(),
    winning.WinTheTrick(),
    waiting.PartnersTrick(),
    waiting.HoldUp(),
    waiting.SecondHandLow(),
    waiting.KeepAHighCard(),
    trumps.LastTrumps(),
    trumps.KeepTrumps(),
    trumps.KeepTrumpsToRuff(),
    discards.KeepAGuard(),
    ruffs.PrepareARuff(),
    discards.ThrowALoser(),
    tenaces.KeepATenace(),
    leading.KeepAHighCardBack(),
    tenaces.GiveUpTheLead(),
    leading.PartnersSuit(),
    entries.Entry(),
    entries.MakeAnEntry(),
    entries.Overtake(),
    leading.SetUpASuit(),
    ruffs.Force(),
    tenaces.LeaveASuit(),
    leading.LeadStrongSuit(),
    trumps.LeadTrumps(),
    leading.LeadCard(),
    winning.WinCheaply(),
    discards.DiscardLow(),
    ruffs.PlayForRuffs(),
    remembering.RememberTrumps(),
    remembering.RememberHighCards(),
    remembering.ReadTheCards(),
)
PLAYS = {form.id: form for form in FORMS if "summary" in vars(type(form))}  # each by its first form
TIPS = {play.id: play for play in PLAYS.values() if isinstance(play, Tip)}
SKILLS = {play.id: play for play in PLAYS.values() if play.drill}  # what a learner is marked on
THREE_TIPS = {
    "Remember which trumps and high cards have fallen.": (TIPS["remember-trumps"], TIPS["remember-high-cards"]),
    "Second hand plays low, and third hand plays high.": (TIPS["second-hand-low"], TIPS["third-hand-high"]),
    "Lead from your strong suits, and try to establish partner's long suit.": (
        TIPS["lead-strong-suit"],
        TIPS["partners-suit"],
    ),
}
DOCUMENTED = tuple(tip for halves in THREE_TIPS.values() for tip in halves)
PRINCIPLES = tuple(tip for tip in TIPS.values() if tip not in DOCUMENTED)
_ALSO = {
    "discard": "discard-low",
    "entry": "make-or-keep-an-entry",
    "tenace": "keep-a-tenace",
    "trump-leads": "lead-trumps",
}


def _bare(name: str) -> str:
    return re.sub(r"\b(a|an|the)-", "", re.sub("[ _]", "-", folded(name).replace("'", "")))


def find_play(text: str) -> Play | None:
    """By id or name, with or without its `a` or `the`."""
    word = _bare(_ALSO.get(_bare(text), text))
    return next((play for play in PLAYS.values() if word in (_bare(play.id), _bare(play.name))), None)


def parse_topic(text: str) -> Play:
    if play := find_play(text):
        return play
    mend = did_you_mean(_bare(text), [*PLAYS, *_ALSO]) or "`whist deal` lists them."
    raise WhistError("There is no topic called {}. {}", quoted(text), mend)


def parse_tip(text: str) -> Tip:
    if isinstance(tip := find_play(text), Tip):
        return tip
    mend = did_you_mean(text, TIPS) or f"The tips are {', '.join(tip.id for tip in DOCUMENTED)}."
    raise WhistError("{} is not a tip. {}", quoted(text), mend)
