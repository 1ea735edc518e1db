"""Results from other boards: entered, imported, mended, and added up into a night's card and a season."""

import csv
import io
import json
from contextlib import closing

import pytest

from pegboard.board.equipment import Equipment
from pegboard.cards.refusals import Refusal
from pegboard.journal import importing, standings
from pegboard.journal.backups import back_up
from pegboard.journal.calendar import Calendar
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.spreadsheet import as_csv
from tests.rig import Sim, pegboard
from tests.seat import Seat

HEADINGS = "date,winner,winner_score,loser,loser_score\n"
SHEET = f"{HEADINGS}2026-03-14,Zoë,121,Bob,98\n2026-03-21,Bob,121,Zoë,80\n"


@pytest.fixture
def seat(tmp_path):
    with closing(Database(tmp_path, lambda: "2026-03-14")) as database:
        seat = Seat('new red "Ann" blue "Bob"; peg red 7', Journal(database))
        seat.history = History(tmp_path)
        yield seat


def sheet(text):
    return importing.read_sheet(io.BytesIO(text if isinstance(text, bytes) else text.encode()))


def results(history):
    return [
        (game.names, game.scores, game.date)
        for game in history.every_game()
        if game.elsewhere and game.counts
    ]


def test_a_result_never_touches_the_game_under_way(seat):
    before = seat.journal.current
    reply = seat.do('result "Cy" 88 "Ann" 121 on 2026-03-14')
    assert reply.text == "Game 1000001, on 2026-03-14: Cy 88, Ann 121: Ann won, Cy skunked."
    assert seat.journal.current == before and seat.do("undo").game.scores == {"red": 0, "blue": 0}
    assert results(seat.history) == [({"red": "Cy", "blue": "Ann"}, {"red": 88, "blue": 121}, "2026-03-14")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('result "Ann" 121 "Bob" 121', "cannot be tied"),
        ('result "Ann" 122 "Bob" 98', "from 0 to 121"),
        ('result "Ann" 121 "Bob" -1', "from 0 to 121"),
        ('result "Ann" 121 "ANN" 98', "both sides"),
        ('result "" 121 "Bob" 98', "blank"),
        ('result "Expert" 121 "Bob" 98', "board's word"),
        ("result Ann 121 Bob 98", "double quotes"),
        ('result "Ann" 121 "Bob" 98 on 2026-02-30', "is not a day"),
        ('result "Ann" 121 "Bob" 98 on 03/04/2026', "is not a day"),
        ('result "Ann" 121 "Bob" 98 replaces 2', "no result 2"),
        ("omit 1000001", "no result 1000001"),
    ],
)
def test_a_bad_result_is_refused_and_nothing_is_stored(seat, line, cause):
    reply = seat.do(line)
    assert reply.error and cause in reply.text and results(seat.history) == []


def test_a_board_that_has_no_date_asks_for_one(tmp_path):
    seat = Seat(equipment=Equipment(calendar=Calendar(has_own_clock=False, root=tmp_path)))
    assert "on 2026-03-14" in seat.do('result "Ann" 121 "Bob" 98').text
    assert "on 2026-03-13" in seat.do('clock 2026-03-14T01:30-05:00; result "Ann" 121 "Bob" 98').text


@pytest.mark.parametrize("has_disk", [True, False])
def test_a_result_is_corrected_credited_left_out_and_renamed(seat, has_disk):
    seat = seat if has_disk else Seat()
    seat.do('result "Cy" 121 "Di" 98 on 2026-03-01')
    for line, said in [
        ('result "Cy" 121 "Di" 89 replaces 1000001', "on 2026-03-01: Cy 121, Di 89: Cy won, Di skunked."),
        ("credit 1000001 red Di", "Di 121, Cy 89"),
        ("omit 1000001", "left out"),
        ('rename "cy" "Si"', "in 1 game."),
        ('rename "Si" "Di"', "both played game 1000001"),
        ("include 1000001", "Di 121, Si 89: Di won, Si skunked."),
    ]:
        assert said in seat.do(line).text


def test_a_join_says_how_many_games_each_has_and_is_undone_after_a_restart(seat, tmp_path):
    def games():
        return {player.name: player.games for player in seat.history.players() if player.games}

    seat.do('peg red 99; peg red 99; new blue "Cy"; peg red 99; peg red 99')
    seat.do('result "Bob" 121 "Di" 9; result "Bob" 121 "Di" 9; result "Anne" 121 "Di" 9')
    reply = seat.do('rename "Ann" "Anne"').text
    assert reply.startswith("Ann, with 2 games, is now Anne, who had 1 game.")
    assert games() == {"Anne": 3, "Bob": 3, "Cy": 1, "Di": 3}
    with closing(Database(tmp_path)) as database:
        seat.journal = Journal(database)
        again = Seat('rename "Anne" "Annie"', seat.journal)
        assert (
            again.do(reply.rpartition(": ")[2]).text == "Ann and Annie are two people again. Ann has 2 games."
        )
        assert games() == {"Ann": 2, "Annie": 1, "Bob": 3, "Cy": 1, "Di": 3}
        assert "Ann 0, Cy 0" in again.do("new").text and again.do('unjoin "Ann"').error == "rule"


def test_plain_points_give_one_for_any_win():
    seat = Seat("match 3 points plain; peg red 99; peg red 99; new; peg blue 99; peg blue 99")
    assert seat.state["match"]["points"] == {"red": 1, "blue": 1}


def night_of(name, wins, losses):
    """Nine games against visitors, each won or lost by so many holes."""
    games = [(name, f"{name} v{n}", by) for n, by in enumerate(wins)]
    games += [(f"{name} w{n}", name, by) for n, by in enumerate(losses)]
    return "".join(f"2026-03-14,{winner},121,{loser},{121 - by}\n" for winner, loser, by in games)


def test_a_night_of_exactly_twelve_qualifies(tmp_path):
    importing.import_into(tmp_path, sheet(HEADINGS + night_of("Ada", [1] * 6, [])))
    assert standings.last_card(History(tmp_path).every_game()).lines[0].qualifying == 12


def test_a_file_that_has_grown_a_like_row_adds_that_one(tmp_path):
    row = "2026-03-14,Ann,121,Bob,98\n"
    assert [importing.import_into(tmp_path, sheet(HEADINGS + row * n)) for n in (1, 2, 2)] == [1, 1, 0]


def test_a_real_night_ranks_as_its_club_ranked_it(tmp_path):
    """The totals are those of a night in the Plumas News. The names and the single games are made up."""
    night = [
        night_of("Eve", [31, 10, 10, 10, 10], [20, 20, 20, 11]),
        night_of("Cal", [35, 10, 10, 10, 9], [10, 10, 10, 10]),
        night_of("Ada", [31, 1, 1, 1, 1, 1], [20, 20, 20]),
        night_of("Dot", [31, 5, 5, 5, 2], [10, 10, 5, 5]),
        night_of("Ben", [40, 10, 10, 10, 7], [10, 10, 10, 10]),
    ]
    (file := tmp_path / "night.csv").write_text(HEADINGS + "".join(night))
    assert pegboard("import", file, "--state-dir", tmp_path / "state").stdout == "Added 45 results.\n"
    card = json.loads(pegboard("history", "--card", "--json", "--state-dir", tmp_path / "state").stdout)
    assert [
        [line[key] for key in ("name", "game_points", "wins", "spread", "qualifying")] for line in card[:5]
    ] == [
        ["Ada", 13, 6, -24, 13],
        ["Ben", 11, 5, 37, 0],
        ["Cal", 11, 5, 34, 0],
        ["Dot", 11, 5, 18, 0],
        ["Eve", 11, 5, 0, 0],
    ]
    assert (card[4]["plus"], card[4]["minus"], card[4]["tied"]) == (71, 71, False)
    assert [(line["place"], line["tied"]) for line in card[5:12]] == [(6, True)] * 6 + [(12, False)]


def test_standings_over_chosen_days_as_text_and_csv(tmp_path):
    def history(*options):
        return pegboard("history", "--card", "--state-dir", tmp_path, *options)

    importing.import_into(tmp_path, sheet(f"{SHEET}2026-04-04,=Cy,121,Bob,1\n"))
    text = history("--from", "2026-03-14", "--to", "2026-03-21").stdout
    assert "from 2026-03-14 to 2026-03-21" in text and "Cy" not in text
    rows = list(csv.DictReader(io.StringIO(history("--from", "2026-03-15", "--csv").stdout.lstrip("\ufeff"))))
    assert [(row["name"], row["game_points"], row["nights"]) for row in rows] == [
        ("'=Cy", "3", "1"),
        ("Bob", "3", "2"),
        ("Zoë", "0", "1"),
    ]
    assert history("--from", "2026-04-01", "--to", "2026-03-01").returncode == 2


def test_doubles_stay_off_the_card(seat):
    seat.do("new players 4 to 9; peg red 9")
    assert standings.last_card(seat.history.every_game()).lines == []


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("utf-16"),
        SHEET.replace("\n", "\r\n"),
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",", ", "),
        f"Spring season,,,,\n,,,,\n{SHEET},,,,\n\n",
        SHEET.replace(HEADINGS, "Date,Winner,Winner score,Loser,Loser Score,Notes\n"),
        SHEET.replace("121", "121.0"),
        SHEET.replace("2026-03-14", "14/03/2026").replace("2026-03-21", "21/3/26"),
        SHEET.replace("2026-03-14", "3/14/2026").replace("2026-03-21", '"March 21, 2026"'),
        SHEET.replace("2026-03-14", "2026-03-14 00:00:00").replace("2026-03-21", "21-Mar-26"),
        SHEET.replace("ë", "e\u0308"),
    ],
    ids=range(13),
)
def test_a_sheet_is_read_as_spreadsheets_save_it(saved):
    assert sheet(saved) == sheet(SHEET) and len(sheet(SHEET)) == 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("03/04/2026,Ann,121,Bob,98", "'03/04/2026' could be 2026-03-04 or 2026-04-03"),
        ("46095,Ann,121,Bob,98", "'46095' is not a date"),
        (",Ann,121,Bob,98", "date is missing"),
        ("2026-03-14,Ann,121,Bob,121", "cannot be tied"),
        ("2026-03-14,Ann,98,Bob,121", "less than the loser's"),
        ("2026-03-14,Ann,131,Bob,98", "from 0 to 121"),
        ("2026-03-14,Ann,121,ann,98", "both sides"),
        ("2026-03-14,Ann,121,Bob", "score is missing"),
        ("2026-03-14,Ann,121,Bob,9B", "'9B' is not a score"),
        ("2026-03-14,Ann,121,Bob,98,5", "more cells"),
        ("2026-03-14,Jos\udce9,121,Bob,98", "CSV UTF-8"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(Refusal) as refusal:
        sheet(f"{SHEET}\n{row}\n".encode(errors="surrogateescape"))
    assert str(refusal.value).startswith("Row 5: ") and cause in str(refusal.value)


@pytest.mark.parametrize("text", ["", "a,b\n1,2", f"{SHEET}x", "x" * (importing.MOST_BYTES + 1)], ids=len)
def test_a_file_that_is_refused_stores_nothing(text, tmp_path):
    (file := tmp_path / "results.csv").write_text(text, encoding="utf-8")
    done = pegboard("import", file, "--state-dir", tmp_path / "state")
    assert done.returncode == 2 and not (tmp_path / "state").exists()


def test_the_same_file_adds_nothing_though_its_results_were_mended(seat, tmp_path):
    rows = sheet(SHEET + SHEET.removeprefix(HEADINGS))
    assert importing.import_into(tmp_path, rows) == 4, "two like rows are two games"
    seat.do(
        'rename "Zoë" "Zoe"; omit 1000002; result "Cy" 121 "Di" 9 replaces 1000003; peg red 99; peg red 99'
    )
    assert importing.import_into(tmp_path, rows) == 0
    assert importing.import_into(tmp_path, sheet(as_csv(seat.history.every_game()))) == 0


def test_an_import_beside_a_running_board_is_kept_in_its_backup(tmp_path):
    (file := tmp_path / "results.csv").write_text(SHEET, encoding="utf-8")
    with Sim(state := tmp_path / "state") as sim:
        sim.ask("peg red 5")
        assert pegboard("import", file, "--state-dir", state).returncode == 0
        assert sim.ask('result "Cy" 121 "Bob" 9 on 2026-04-01').startswith("ok Game 1000003")
        assert sim.ask("credit 1000001 red Di").startswith("ok Game 1000001")
        assert sim.state["scores"] == {"red": 5, "blue": 0}
        back_up(state, tmp_path / "pegboard.db")
    assert [names["red"] for names, _, _ in results(History(tmp_path))] == ["Di", "Bob", "Cy"]
