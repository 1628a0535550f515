"""What a learner can choose about a game."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"


class Tutoring(StrEnum):
    FULL = "full"
    MISTAKES = "mistakes"
    OFF = "off"
