"""A whist teacher and referee. `View`, `advise` and `judge` are the whole public interface."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from whist_cli.api import View, advise, judge

__all__ = ["View", "advise", "judge"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command starts without numpy.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("whist_cli.api"), name)
