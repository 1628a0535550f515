"""One ranking, however the tricks were given."""

import json

from tests.helpers import write

TABLES = ["drive", "A & B 8, C & D 5", "A & C 7, B & D 6", "A & D 7, B & C 6", "Late & B 13, C & D 0"]


def season_of(whist, *arguments):
    people = json.loads(whist("referee", *arguments, "--json").stdout)["standings"]
    return [(each["name"], each["tricks"], each["hands"]) for each in people]


def evening(name, *tricks):
    cards = [f"card {who} {each}" for who, each in zip("ABCD", tricks, strict=True)]
    return write(name, "\n".join(["entrants A, B, C, D", *cards]))


def test_a_latecomer_with_one_hand_comes_last_and_wins_nothing(ranked, whist):
    order = [("B", 4, 33), ("A", 3, 22), ("C", 4, 18), ("D", 4, 18), ("Late", 1, 13)]
    assert [person[:3] for person in ranked(*TABLES)] == order
    prizes = whist("referee", lines=[*TABLES, "prizes"]).flat.split("> prizes")[1]
    assert prizes.count("Late") == 1
    assert "Late played under half the hands" in prizes


def test_cards_rank_by_tricks_a_hand_as_tables_do(ranked):
    cards = ["card A 8 7 7", "card B 8 6 6 13", "card C 5 7 6 0", "card D 5 6 7 0", "card Late - - - 13"]
    assert ranked(*cards) == ranked(*TABLES)


def test_a_season_from_score_cards_keeps_every_evening(whist):
    files = evening("w1.txt", 8, 8, 5, 5), evening("w2.txt", 2, 11, 2, 11)
    assert season_of(whist, *files) == [("B", 19, 2), ("D", 16, 2), ("A", 10, 2), ("C", 7, 2)]
    assert "Place Player w1 w2 Tricks Hands 1 B 8 11 19 2" in whist("referee", *files).flat


def prizes(whist, *lines):
    return whist("referee", lines=[*lines, "prizes"]).flat.split("> prizes ")[1]


def test_ladies_and_gentlemen_have_their_own_prizes(whist):
    totals = dict(zip("ABCDEWXYZV", [60, 55, 55, 40, 30, 70, 50, 45, 44, 43], strict=True))
    lines = ["ladies A, B, C, D, E", "gentlemen V, W, X, Y, Z", *(f"total {name} {totals[name]}" for name in totals)]
    assert prizes(whist, *lines).startswith(
        "Ladies First A, with 60 tricks Second B and C (tied), with 55 tricks Booby E, with 30 tricks "
        "Gentlemen First W, with 70 tricks Second X, with 50 tricks Third Y, with 45 tricks Booby V, with 43 tricks"
    )


def test_a_fixed_pair_takes_one_prize(whist):
    said = prizes(whist, "entrants A & B, C & D, E & F, G & H", "round", "A 9", "E 6")
    assert said.startswith("First A & B, with 9 tricks Second C & D, with 7 tricks Third E & F")


def test_the_longest_at_one_table_is_not_one_who_cannot_move(whist):
    lines = ["entrants A, B, C, D, E, F, G, H", "movement winners"]
    for number, seats in enumerate(["ABCD EFGH", "ABEF CDGH", "ABGH CDEF"], start=1):
        lines.append(f"round {number} as seated")
        for table, four in enumerate(seats.split(), start=1):
            lines += [f"table {table} {', '.join(four)}", "8-5"]
    assert "Longest at one table: A and B (tied), for 3 rounds" in prizes(whist, *lines)
    assert "Longest at one table: B, for 3 rounds" in prizes(whist, *lines, "stationary A")


def test_only_the_best_evenings_count_and_the_table_is_exported(whist):
    files = evening("w1.txt", 8, 8, 5, 5), evening("w2.txt", 2, 11, 2, 11), evening("w3.txt", 9, 4, 4, 9)
    best = [("D", 20, 2), ("B", 19, 2), ("A", 17, 2), ("C", 9, 2)]
    assert season_of(whist, *files, "--best", "2", "--export", "season.csv") == best
    assert season_of(whist, "season.csv") == best
    assert "1 D (5) 11 9 20 2" in whist("referee", *files, "--best", "2").flat
    assert "exists" in whist("referee", *files, "--export", "season.csv", status=2).stderr


def test_one_lucky_hand_is_not_a_best_evening(whist):
    whole = write("whole.txt", "card Late 7 7 7 7\ncard B 7 7 7 7\ncard C 6 6 6 6\ncard D 6 6 6 6")
    assert ("Late", 28, 4) in season_of(whist, write("part.txt", "\n".join(TABLES)), whole, "--best", "1")


def test_one_evening_is_refused_twice_in_any_form(whist):
    totals = write("totals.csv", "Name,Total\nA,22\nB,33\nC,18\nD,18\nLate,13")
    assert "same results" in whist("referee", write("tables.txt", "\n".join(TABLES)), totals, status=2).stderr


def test_games_make_no_season(whist):
    assert "season of drives" in whist("referee", write("games.txt", "8-5"), "--best", "2", status=2).stderr
