"""What the ledger takes. Whoever reads a line, a file or a board makes events, and nothing else changes a sheet."""

from abc import ABC, abstractmethod

from whist_cli.referee.ledger.ledger import Ledger


class Event(ABC):
    """A frozen value."""

    @property
    @abstractmethod
    def line(self) -> str:
        """As it is stored. The language reads this back to the same event."""

    @abstractmethod
    def applied(self, ledger: Ledger) -> Ledger:
        """Raises our error if it cannot happen now."""
