"""How a card stands to a tip. Progress stores these, and is read without loading the engine."""

from enum import StrEnum


class Status(StrEnum):
    FOLLOWED = "followed"
    BROKEN = "broken"
    EXCEPTION = "exception"
