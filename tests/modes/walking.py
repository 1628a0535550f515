from tests.helpers import commentary
from whist_cli.rules.errors import WhistError


def wrong_answers(question):
    """Every answer that a learner might give and the question marks wrong."""
    view = question.view
    offered = [card.code for card in sorted({*view.hand, *view.record.cards})] if view else ["2C"]
    offered += [*map(str, range(14)), "partner", "nobody", "spades", "hearts", "yes", "no"]
    offered += getattr(question, "choices", ()) or [
        getattr(each, "code", each) for each in getattr(question, "wrong", ())
    ]
    wrong = []
    for text in offered:
        try:
            wrong += [] if question.mark(text, commentary()).right else [text]
        except WhistError:
            continue
    return wrong
