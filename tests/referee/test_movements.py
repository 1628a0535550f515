"""Who sits where, round after round."""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import typed_in


def named(letter, number):
    return ", ".join(f"{letter}{place:02}" for place in range(number))


def paired(number):
    return "entrants " + ", ".join(f"A{place:02} & B{place:02}" for place in range(number))


def played(sheet, rounds, seed=0):
    """Each round's seats, and the pairs that won."""
    chance, seats, winners = Random(seed), [], []
    for _ in range(rounds):
        sheet.enter("round")
        seats.append(dict(sheet.ledger.drive.seats))
        winners.append({})
        for table, four in seats[-1].items():
            tricks = chance.randint(3, 10)
            sheet.enter(f"table {table} {tricks}-{13 - tricks}")
            winners[-1][table] = four[::2] if tricks > 6 else four[1::2]
    return seats, winners


def seats_of(lines, rounds):
    return played(typed_in(lines), rounds)[0]


def pairs(*rounds):
    return [frozenset(four[side::2]) for tables in rounds for four in tables.values() for side in (0, 1)]


def opponents(rounds):
    return Counter(
        frozenset(two) for tables in rounds for four in tables.values() for two in product(four[::2], four[1::2])
    )


def table_of(tables):
    return {name: table for table, four in tables.items() for name in four}


@pytest.mark.parametrize("people", [4, 5, 8, 9, 12, 13, 16, 17, 20, 24, 25])
def test_everyone_partners_everyone_once_before_anyone_twice(people):
    rounds = seats_of([f"entrants {named('X', people)}"], people - 1 + people % 2)
    assert len(set(pairs(*rounds))) == len(pairs(*rounds)) == people * (people - 1) // 2
    if people in (4, 5, 8, 12, 13, 16, 17, 20):
        assert set(opponents(rounds).values()) == {2}
    assert max(opponents(rounds).values()) <= 4


@pytest.mark.parametrize("people", [6, 7, 10, 11, 14, 18])
def test_with_several_byes_partners_are_still_new(people):
    rounds = seats_of([f"entrants {named('X', people)}"], 2 * people)
    assert max(Counter(pairs(*rounds[: people - 1])).values()) == 1
    assert not any(set(pairs(one)) & set(pairs(other)) for one, other in pairwise(rounds))


@pytest.mark.parametrize("number", [4, 5, 6])
def test_fixed_pairs_stay_together_and_meet_each_other_once(number):
    rounds = seats_of([paired(number)], number - 1 + number % 2)
    assert len(set(pairs(*rounds))) == number
    assert Counter(opponents(rounds).values()) == {1: 4 * len(list(combinations(range(number), 2)))}


def test_the_winners_move_up_and_partners_change():
    rounds, winners = played(typed_in([f"entrants {named('X', 12)}", "movement winners"]), 4)
    for (before, after), won in zip(pairwise(rounds), winners, strict=False):
        assert all(table_of(after)[name] == table % 3 + 1 for table in won for name in won[table])
        assert not set(pairs(before)) & set(pairs(after))


@pytest.mark.parametrize("movement", ["winners", "losers"])
def test_the_lady_goes_up_and_the_gentleman_down(movement):
    lines = [f"ladies {named('L', 8)}", f"gentlemen {named('G', 8)}", f"movement {movement}"]
    rounds, winners = played(typed_in(lines), 6)
    for (before, after), won in zip(pairwise(rounds), winners, strict=False):
        movers = {name for name, table in table_of(before).items() if (name in won[table]) == (movement == "winners")}
        steps = {name: (table_of(after)[name] - table) % 4 for name, table in table_of(before).items()}
        assert steps == {name: 0 if name not in movers else 1 if name[0] == "L" else 3 for name in steps}
        assert all(len(pair & movers) == 1 for pair in pairs(after))


@given(
    st.integers(0, 11),
    st.integers(0, 11),
    st.integers(0, 3),
    st.sampled_from(["fixed", "winners", "losers"]),
    st.integers(0, 2),
    st.integers(0, 99),
)
def test_every_round_keeps_the_rules_of_the_hall(ladies, gentlemen, fixed_pairs, movement, stationary, seed):
    lines = ["entrants X00, X01, X02, X03", f"movement {movement}"]
    lines += [f"ladies {named('L', ladies)}"] * bool(ladies) + [f"gentlemen {named('G', gentlemen)}"] * bool(gentlemen)
    sheet, chance = typed_in(lines + [paired(fixed_pairs)] * bool(fixed_pairs)), Random(seed)
    here, homes = list(sheet.ledger.drive.entrants), {}
    for name in chance.sample(here, stationary):
        sheet.enter(f"stationary {name}")
        homes[name] = set()
    for number in range(7):
        (tables,), _ = played(sheet, 1, seed + number)
        seated = table_of(tables)
        assert len(seated) == len(here) // 4 * 4 == 4 * len(tables)
        assert seated.keys() <= set(here)
        for name in (name for name in seated if name[0] == "A" and f"B{name[1:]}" in here):
            assert frozenset([name, f"B{name[1:]}"]) in pairs(tables)
        for name in homes.keys() & seated.keys():
            homes[name].add(seated[name])
        if not fixed_pairs and not stationary:
            most = max(sum(name[0] == letter for name in seated) for letter in "LG")
            alike = sum(len({name[0] for name in pair}) == 1 and min(pair)[0] in "LG" for pair in pairs(tables))
            assert alike == max(most - len(seated) // 2, 0)
        if number == 2:
            sheet.enter("entrants Y00")
            here.append("Y00")
        if number == 4:
            sheet.enter(f"withdraw {here.pop(chance.randrange(len(here)))}")
    assert len(here) < 8 or all(len(each) <= 1 for each in homes.values())


@given(st.integers(4, 30), st.sampled_from(["fixed", "winners", "losers"]))
def test_the_byes_are_shared(people, movement):
    hands = Counter(dict.fromkeys(named("X", people).split(", "), 0))
    for tables in seats_of([f"entrants {named('X', people)}", f"movement {movement}"], 8):
        hands.update(table_of(tables).keys())
        assert max(hands.values()) - min(hands.values()) <= 1


def test_one_who_withdraws_keeps_results_and_may_come_back(ranked):
    lines = ["entrants A, B, C, D, E", "round", "8-5", "drop B", "round", "8-5"]
    assert [person[1] for person in ranked(*lines) if person[0] == "B"] == [1]
    assert "B" in typed_in([*lines, "entrants B", "round"]).ledger.drive.seats[1]


@pytest.mark.parametrize(
    ("text", "people", "fixed_pairs"),
    [("A & C, B & D, E", 5, 2), ("A and C, B and D", 4, 2), ("A, B, C and D", 4, 0), ('"A & C", B, D, E', 4, 0)],
)
def test_entrants_are_people_or_pairs(text, people, fixed_pairs):
    drive = typed_in([f"entrants {text}"]).ledger.drive
    assert (len(drive.entrants), len(drive.partners)) == (people, 2 * fixed_pairs)


def test_a_round_says_who_moves_where(whist):
    seats = ["round 1 as seated", "table 1 A, B, C, D", "8-5", "table 2 E, F, G, H", "5-8"]
    lines = ["entrants A, B, C, D, E, F, G, H", "movement winners", *seats, "round"]
    assert "Moving: F and H to table 1; A and C to table 2." in whist("referee", lines=lines).flat


@pytest.mark.parametrize("mend", [["round 1 table 1 0-13 anyway"], ["round 1", "table 1 0-13 anyway"]])
def test_mending_an_old_round_does_not_change_the_next_seats(mend):
    sheets = [typed_in([f"entrants {named('X', 12)}", "movement winners"]) for _ in range(2)]
    for sheet in sheets:
        played(sheet, 3)
    for line in mend:
        sheets[0].enter(line)
    assert sheets[0].ledger.hands[0].won == (0, 13)
    assert played(sheets[0], 1) == played(sheets[1], 1)
    assert sheets[0].ledger.coming.rotation == sheets[1].ledger.coming.rotation


@pytest.mark.parametrize("line", ["round 1 table 1 7-6 anyway", "round 1 table 2 7-6"])
def test_the_round_in_progress_stays_in_progress(line):
    sheet = typed_in([f"entrants {named('X', 8)}", "round", "table 1 8-5", "round", "table 1 9-4"])
    before = sheet.ledger
    sheet.enter(line)
    assert (sheet.ledger.coming.round, sheet.ledger.drive.seats) == (2, before.drive.seats)
    assert (sheet.ledger.still_to_report, sheet.ledger.coming.rotation) == ([2], before.coming.rotation)
    assert [hand.setting.round for hand in sheet.ledger.hands if hand.won == (7, 6)] == [1]
    sheet.enter("undo")
    assert sheet.ledger == before
