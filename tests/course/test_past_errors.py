from datetime import date, timedelta

from whist_cli.course.progress.past_errors import PastErrors

DAY = date(2027, 1, 1)


def days_asked(errors, right):
    asked = []
    for number in range(60):
        day = DAY + timedelta(number)
        for error in errors.due(day):
            asked.append(number)
            (errors.mended if right(number) else errors.made)(error, day)
    return asked


def test_an_error_comes_back_at_growing_intervals_and_is_then_done_with():
    errors = PastErrors()
    errors.made("error", DAY)
    assert days_asked(errors, lambda day: True) == [1, 4, 11, 32]


def test_a_wrong_answer_starts_the_intervals_again():
    errors = PastErrors()
    errors.made("error", DAY)
    assert days_asked(errors, lambda day: day != 11) == [1, 4, 11, 12, 15, 22, 43]


def test_errors_part_learnt_come_before_the_freshest():
    errors = PastErrors()
    for name in ("begun", "old", "fresh"):
        errors.made(name, None)
    errors.mended("begun", None)
    errors.made("fresh", DAY)
    assert errors.due(DAY + timedelta(1)) == ["begun", "fresh", "old"]


def test_an_error_mended_twice_in_format_1_does_not_come_back():
    errors = PastErrors()
    errors.made("error", None)
    errors.mended("error", None)
    errors.mended("error", None)
    assert errors.due(DAY) == []
