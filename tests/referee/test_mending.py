"""Slips that are found late."""

import pytest

SKIPPED = "7h", "ks 2 5 3", "4c k a 2"


def test_an_inserted_trick_moves_the_later_ones_to_their_right_seats(table, hands):
    assert hands(*SKIPPED, "insert 2 3D AD 4D 5D", key="winners") == [[2, 3, 1]]
    assert hands(*SKIPPED, "insert 2 missed Cat", key="winners") == [[2, 3, 1]]
    assert hands(*SKIPPED, "claim Ann", "insert 2 Dan: 3da45", key="winners") == [[2, 1, 3]]
    assert "Trick 3: Cat ♣4, Dan ♣K, Ann ♣A, Bob ♣2. Ann wins." in table(*SKIPPED, "insert 2 3da45")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("insert 4 3da45", "from 1 to 3"),
        ("insert 2 3da4", "four cards"),
        ("insert 2 3da43", "same card twice"),
        ("insert 2 3da4 2c", "entered at trick 2"),
        ("insert 3da45", "trick's number"),
    ],
)
def test_an_insert_that_cannot_be_is_refused(table, line, cause):
    assert cause in table(*SKIPPED, line)
