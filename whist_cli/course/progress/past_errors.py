"""The learner's past errors, each of which is asked again at growing intervals."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from whist_cli.rules.written_view import WrittenView

INTERVALS = (1, 3, 7, 21)  # days from the error to its first asking, and from each right answer to the next
TIMES_TO_MEND = 2  # right answers, after which the drill of errors leaves it to the daily training


class Standing(NamedTuple):
    rights: int
    last_seen: date | None  # format 1 kept no dates

    def is_due(self, day: date) -> bool:
        return self.last_seen is None or (day - self.last_seen).days >= INTERVALS[self.rights]


@dataclass
class PastErrors:
    standings: dict[WrittenView, Standing] = field(default_factory=dict)  # the one last seen comes last

    def made(self, error: WrittenView, day: date | None) -> None:
        self.standings.pop(error, None)
        self.standings[error] = Standing(0, day)

    def mended(self, error: WrittenView, day: date | None) -> None:
        if standing := self.standings.pop(error, None):
            rights = standing.rights + 1
            if rights < (len(INTERVALS) if day else TIMES_TO_MEND):  # format 1 was done with it after two
                self.standings[error] = Standing(rights, day)

    @property
    def unmended(self) -> list[WrittenView]:
        return [error for error, standing in self.standings.items() if standing.rights < TIMES_TO_MEND]

    def due(self, day: date) -> list[WrittenView]:
        """Those part learnt come first, and then the freshest, so that a backlog does not hold either up."""
        due = [error for error, standing in reversed(self.standings.items()) if standing.is_due(day)]
        return sorted(due, key=lambda error: -self.standings[error].rights)
