import json
import re
from pathlib import Path

import pytest

from tests.helpers import NAMES, random_deal, refereed, sheet_of, write
from whist_cli.formats.scenario import scenario_text
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.report.rulings import RULINGS
from whist_cli.rules.seats import Seat

REVOKE = ["turn 7H", "ks 2 5 3h", "4c k a 2", "as 6 9 3"]  # Ann ruffs trick 1, and follows to spades at trick 3
WHOLE = sheet_of(random_deal(1))


def test_a_trick_is_echoed_with_its_winner_even_in_part(table):
    assert table("7h", "ks 2 5 3h") == "Trick 1: Bob ♠K, Cat ♠2, Dan ♠5, Ann ♥3. Ann wins. Ann & Cat 1, Bob & Dan 0."
    assert table("7h", "ks", "2") == "Trick 1: Bob ♠K, Cat ♠2."


def test_json_for_an_unfinished_hand(hands):
    expected = {"game": 1, "dealer": 1, "trump": "H", "winners": [1, 3, 3], "tricks": [3, 0]}
    expected |= {"revokes": [{"trick": 1, "seat": 1}], "score": None, "winner": None}
    assert hands(*REVOKE)[0].items() >= expected.items()


def test_a_revoke_is_announced_at_the_card_that_proves_it_with_both_tricks_and_the_mend(table):
    alarm = table(*REVOKE[:3], "as 6", "9")
    assert "Possible revoke: Ann played the ♠9 at trick 3, but did not follow spades at trick 1 (Bob ♠K," in alarm
    assert "Mistyped? Correct the line `fix 1 KS 2S 5S 3H`" in alarm


def test_the_dealer_is_known_to_hold_the_turn_up_until_a_trick_is_missed(hands):
    assert hands("7h", "kh 2 5 3s", key="revokes") == [[{"trick": 1, "seat": 1}]]
    assert hands("7h", "missed Bob", "kh 2 5 3s", key="revokes") == [[]]


def test_the_hand_waits_for_each_penalty_and_shows_what_each_would_give(table, hands):
    choices = table(*REVOKE, "tricks 7-6")
    assert re.findall(r"penalty (\w+) .*?Cat (\d), Bob & Dan (\d)", choices.split("trick 1.")[1]) == [
        ("add", "1", "3"),
        ("deduct", "1", "0"),
        ("take", "0", "3"),
        ("none", "1", "0"),
    ]
    assert "comes first" in table(*REVOKE, "tricks 7-6", "turn 2S")
    assert hands(*REVOKE, "revoke Bob", "tricks 7-6", "penalty add", key="score") == [None]
    assert hands(*REVOKE, "revoke Bob", "tricks 7-6", "penalty add", "penalty add", key="score") == [[4, 3]]


def test_a_declared_revoke_is_the_same_as_one_that_later_cards_show(hands):
    assert hands(*REVOKE[:2], "revoke Ann", *REVOKE[2:], key="revokes") == [[{"trick": 1, "seat": 1}]]
    both = [[{"trick": 1, "seat": 1}, {"trick": None, "seat": 1}]]
    assert hands(*REVOKE, "revoke Ann again", key="revokes") == both


def test_a_revoke_that_may_be_the_one_that_the_cards_show_is_unclear_unless_we_stored_it(whist):
    lines = [NAMES, *REVOKE, "revoke 1"]
    assert "`revoke Ann again`" in whist("referee", "-", lines=lines, status=2).stderr
    assert len(refereed(whist, ["# whist sheet format 1", *lines])[0]["revokes"]) == 2


def test_a_fix_rescores_the_last_hand_and_says_what_changed(table, hands):
    lines = *REVOKE, "claim Bob", "penalty add", "fix 1 ks 2 5 4"
    assert "There is no revoke by Ann at trick 1 after all." in table(*lines)
    assert hands(*lines)[0].items() >= {"revokes": [], "winners": [2, 4, 4], "score": [0, 7], "winner": 2}.items()


def test_penalties_stand_after_a_fix_only_if_the_revokes_do(hands):
    ended = *REVOKE, "claim Bob", "penalty deduct"
    assert hands(*ended, "fix 2 4c k a 3", key="score") == [[0, 4]]
    assert hands(*ended, "fix 2 4c k a 2d", "fix 3 as 6c 9 3", key="score") == [None]


def test_a_correction_that_takes_back_a_won_game_reopens_it(hands):
    assert hands("tricks 11-2", "honors on", "tricks 8-5 anyway", "tricks 7-6", key="game") == [1, 1]


def test_a_skipped_trick_takes_missed_or_totals_anyway(hands):
    assert hands("7h", "ks 2", "missed Cat", "2c 3 4 a", key="winners") == [[3, 2]]
    assert hands(*REVOKE, "tricks 2-11 anyway")[0].items() >= {"winners": [], "revokes": [], "score": [0, 5]}.items()


def test_a_claim_may_share_the_tricks_not_yet_finished(hands, table):
    played = "7h", "ks 2 5 3", "as 4"
    assert hands(*played, "claim Ann 5", key="tricks") == [[5, 8]]
    assert hands(*played, "claim Dan and Bob 0", key="tricks") == [[12, 1]]
    assert hands(*played, "claim Player 2", key="tricks") == [[0, 13]]
    assert hands(*played, "claim Ann 5", "fix 1 ks 2 5 3h", key="tricks") == [[6, 7]]
    assert "Only 12 tricks are left" in table(*played, "claim Ann 13")


def test_an_evening_of_games_rotates_the_first_dealer(hands):
    evening = [
        "dealer 3",
        "tricks Ann 8",
        "misdeal",
        "tricks 1 9",
        "tricks 0-13",
        "redeal",
        "tricks 7-6",
        "abandon",
        "trump s",
    ]
    assert [(hand["game"], hand["dealer"]) for hand in hands(*evening)] == [(1, 3), (1, 1), (2, 4), (3, 1), (4, 2)]


def test_a_number_before_a_count_is_a_seat(hands):
    assert hands("honors on", "tricks 3 10", "honors 1 3", "tricks 6 7", key="score") == [[6, 0], [0, 1]]


def test_a_misdeal_voids_the_hand_in_progress(hands):
    assert hands("7h", "ks 2 5 3", "misdeal", "2s", key="dealer") == [2]


def test_a_score_may_be_set_until_the_opening_lead(hands):
    assert hands("7h", "score 3-2", "claim Ann", "score 4-4", "tricks 6-7", key="score") == [[10, 2], [4, 5]]


def test_honors_come_from_the_cards_or_are_given(hands, whist):
    assert hands("honors on", "ah", "kh qh 2 3", "missed Ann", "jh 4 5 6", "tricks 7-6", key="score") == [[3, 0]]
    assert hands("honors on", "tricks 7-6", "honors Bob 4", key="score") == [[1, 4]]
    assert refereed(whist, ["tricks 7-6", "honors 3-1"], "--honours")[0]["score"] == [3, 0]


def test_a_lead_out_of_turn_stands_only_with_all_four_cards(table, hands):
    assert "law 62" in table("7h", "Cat: ks 2")
    assert "law 63" in table("7h", "Cat: ks 2 5 3")
    assert hands("7h", "Cat: ks 2 5 3", "fix turn 8h", key="winners") == [[3]]


REFUSED = [
    (["7h", "ks 2 5 3", "ks"], "was entered at trick 1"),
    (["7h", "7h"], "it is the dealer's (Ann)"),
    (["7h", "ks 2 5", "4c k a 2"], "Trick 1 still needs 1 card"),
    (["7h", "ks 2 5 3 4c"], "whole tricks"),
    (["7h", "2 ks"], "write `2:`"),
    (["7h", "turn 8h"], "`fix turn 8H`"),
    (["7h", "ks", "dealer 2"], "`fix dealer 2`"),
    (["7h", "Trick 2: ks 2 5 3"], "trick 1 is next"),
    ([*REVOKE, "tricks 2-11"], "`tricks 2-11 anyway`"),
    (["tricks 8-6"], "add up to 13"),
    (["tricks Ann & Bob 8"], "not partners"),
    (["score 5-0"], "from 0 to 4"),
    (["tricks 7-6", "honors 3-1"], "Honors are off"),
    (["penalty add"], "no hand"),
    (["7h", "missed Ed"], "Ann, Bob, Cat, Dan"),
    (["7h", "fix 1 ks 2 5 3"], "no trick 1"),
    (["ks 2 5 3"], "Start one with its turn-up"),
    (["players Ann, ann, Cat, Dan"], "Two players"),
    (["clam Bob"], "Did you mean `claim`?"),
    (["7h", "ks 2 5z 3"], "`5z` is not a card"),
    (["# whist sheet format 5"], "newer release"),
]


@pytest.mark.parametrize(("lines", "mend"), REFUSED, ids=[lines[-1] for lines, _ in REFUSED])
def test_a_refused_line_names_the_mend_changes_nothing_and_stops_a_file(whist, table, hands, lines, mend):
    assert mend in table(*lines)
    assert json.loads(whist("referee", "--resume", "--json").stdout)["hands"] == hands(*lines[:-1])
    result = whist("referee", write("sheet", "\n".join([NAMES, *lines, "undo"])), "--json", status=2)
    assert (result.stdout, result.stderr.split()[0]) == ("", f"sheet:{len(lines) + 1}:")


def test_undo_goes_back_line_by_line_across_hands_and_games(hands):
    lines = [*WHOLE, "tricks 13-0", "turn 2S", "score", "honors off", "3d"]
    changing = [line for line in lines if line not in ("score", "honors off")]
    for back in range(1, 6):
        assert hands(*lines, *["undo"] * back) == hands(*changing[:-back])


def test_a_table_resumes_and_its_export_replays_to_the_same_result(whist):
    whist(
        "referee",
        "--honors",
        "--players",
        'Ann #1,undo,"Cat, Jr",D:\x1b[31m',
        lines=[*WHOLE, "dealer 1", "2h", "undo: ks 2", "undo"],
    )
    live = whist("referee", "--resume", lines=["missed Ann #1  # a note", "Ann #1: ks", "export night.txt"]).output
    assert "\x1b" not in live
    replayed = json.loads(whist("referee", "night.txt", "--json").stdout)["hands"]
    assert replayed == json.loads(whist("referee", "--resume", "--json").stdout)["hands"]
    assert replayed[0]["players"] == ["Ann #1", "undo", "Cat, Jr", "D:\\x1b[31m"]
    assert (sum(replayed[0]["honors"]), replayed[1]["winners"]) == (4, [1])


def test_a_file_gets_the_same_rulings_as_the_live_table(whist):
    lines = [NAMES, *REVOKE, "claim Bob", "penalty take"]
    live = [line for line in whist("referee", lines=lines).output.splitlines() if "> " not in line]
    assert "\n".join(live[1:-1]) in whist("referee", write("sheet", "\n".join(lines))).output


CLEAN = "\n".join(["players Zoë, Bob, Cat, Dan", "score 3-1", *WHOLE, "tricks Bob 8"]) + "\n"
SAME_SHEET = {
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252 with crlf": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "commas": CLEAN.replace(", ", " ").replace(" ", ",").replace("\n", ",,\n,,,\n"),
    "semicolons": CLEAN.replace(", ", " ").replace(" ", ";"),
    "tabs": CLEAN.replace(", ", " ").replace(" ", "\t"),
    "quoted cells": re.sub(r"([^\s,]+),? ?", r'"\1",', CLEAN),
    "another case": CLEAN.replace("turn", "TURN").replace("S ", "s ").replace("Bob 8", "BOB 8"),
    "a dash and hard spaces": CLEAN.replace("-", "\u2013").replace(" ", "\xa0"),
    "numbered tricks": "\n".join(
        f"Trick {n - 3}: {line}" if 3 < n < 17 else line for n, line in enumerate(CLEAN.split("\n"))
    ),
    "comments": CLEAN.replace("\n", "  # so far, so good\n# and on\n"),
}


@pytest.mark.parametrize("form", SAME_SHEET)
def test_a_sheet_as_people_save_it_reads_as_the_clean_one(whist, form):
    assert (
        whist("referee", write("a", SAME_SHEET[form]), "--json").stdout
        == whist("referee", write("b", CLEAN), "--json").stdout
    )


def test_a_player_may_be_called_jack_or_aj(whist):
    lines = ["players Jack, AJ, Q, Ten", "7h", "AJ: ks q", "jack", "ten", "claim Ten"]
    assert refereed(whist, lines)[0].items() >= {"winners": [2], "tricks": [0, 13]}.items()


def test_the_scoresheet_keeps_earlier_results_with_the_earlier_names(table):
    sheet = table(
        "tricks 11-2", "players Ann, Cat, Bob, Ed", "tricks 5-8", "players Ann, Cat, Bob, Eddie", "tricks 4-9", "sheet"
    )
    assert "Game 1: Ann & Cat against Bob & Dan. Won by Ann & Cat." in sheet
    assert "Game 2: Ann & Bob against Cat & Eddie. Won by Cat & Eddie." in sheet
    assert "Cat 2 of 2 10 Ann 1 of 2 5 Eddie 1 of 1 5" in sheet


def test_with_the_deal_known_a_revoke_or_a_card_not_held_is_caught_as_it_is_played(whist):
    deal = random_deal(2, 1)
    write("deal.yaml", scenario_text(PlayedHand.of(deal.rewound(0)), Seat.NORTH))
    view, lead = deal.view(), deal.record.cards[0].code
    other, revoke = view.unseen[0].code, min(view.hand - set(view.legal)).code
    output = whist("referee", "--deal", "deal.yaml", lines=[lead, other, revoke]).flat
    assert output.index("does not hold") < output.index("Possible revoke: Player 1 held a")
    assert refereed(whist, sheet_of(random_deal(2)), "--deal", "deal.yaml") == refereed(whist, sheet_of(random_deal(2)))
    Path("deal.yaml").write_text("trump: h\nhands: {1: AS}")
    assert "all 52 cards" in whist("referee", "--deal", "deal.yaml", status=2).stderr


@pytest.mark.parametrize("topic", RULINGS)
def test_each_ruling_gives_a_laws_number(table, topic):
    assert re.search(r"\(law \d+\)", table(f"ruling {topic}"))


def test_a_hand_typed_in_full_can_be_saved_as_a_scenario(whist):
    whist("referee", lines=[*WHOLE, "save-deal deal.yaml"])
    hand = json.loads(whist("check", "deal.yaml", "--json").stdout)["hands"]["1"]
    assert set(hand) == {card.code for card in random_deal(1).dealt(Seat.NORTH)}


@pytest.mark.parametrize("last", ["quit", "exit", "Quit  # good night"])
def test_the_referee_and_the_review_stop_at_the_same_line(whist, last):
    path = write("sheet", "\n".join(["tricks 8-5", last, "# the end"]))
    assert len(json.loads(whist("referee", path, "--json").stdout)["hands"]) == 1
    assert len(json.loads(whist("review", path, "--json").stdout)["hands"]) == 1
    write(path, f"8-5\n{last}\n7-6")
    assert [whist(command, path, status=2).stderr[:8] for command in ("referee", "review")] == ["sheet:3:"] * 2
