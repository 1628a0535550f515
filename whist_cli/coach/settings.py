"""What a learner can choose about a game."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def by_the_book(self) -> bool:
        return self in (Level.BEGINNER, Level.CLUB)


class Tutoring(StrEnum):
    BRIEF = "brief"
    FULL = "full"
    MISTAKES = "mistakes"
    OFF = "off"
