"""The menu, Help, names and phones, on each build of the board."""

import re

import pytest
import zxingcpp

from pegboard.board.equipment import Equipment
from pegboard.controls.screens.counts import who_won
from pegboard.game.keys import RANK_KEYS
from pegboard.game.values import replace
from pegboard.journal.journal import Journal
from pegboard.scene import Menu
from pegboard.settings.hotspot import wifi_code
from pegboard.settings.sections import HotspotSettings
from pegboard.views.screen import draw_screen
from tests.seat import Seat, shows_scores
from tools.scenes import SCRIPTS, scene_after

BUTTONS_ALONE = Equipment(has_keypad=False)
WON = "peg blue 95; peg red 99; peg red 22"


def test_the_menu_has_five_lines_and_the_first_passes_the_crib():
    seat = Seat("press menu")
    labels = ("Crib to BLUE", "Fix a mistake", "New game", "Help", "More")
    assert (seat.scene.panel.rows, seat.scene.panel.cursor) == (tuple(zip("A2345", labels, strict=True)), 0)
    seat.press("ok menu")
    assert seat.state["dealer"] == "blue" and seat.reads("Crib to RED")


@pytest.mark.parametrize("way", ["menu", "menu 2", "menu 2 A", "menu 3", "menu 5", "menu 5 5", "menu 5 8"])
def test_a_lists_keys_are_in_order_and_no_other_rank_works(way):
    def opened():
        seat = Seat("hand red J 5 4 6 3; peg blue 2", equipment=Equipment(can_shut_down=True))
        seat.press(way)
        return seat

    listed = opened().scene.panel
    keys = [key.replace("10", "T") for key, _ in listed.rows]
    assert keys == list(RANK_KEYS[: len(keys)])
    for place, key in enumerate(RANK_KEYS):
        by_key, by_buttons = opened(), opened()
        by_key.send(f"press {key}")
        if key in keys:
            for button in ["red+1"] * ((place - listed.cursor) % len(keys)) + ["menu"]:
                by_buttons.send(f"press {button}")
        if "Practise" not in str(listed.rows[place:][:1]):  # whose cards are dealt at random
            assert (by_key.scene.panel, by_key.state) == (by_buttons.scene.panel, by_buttons.state), key


def test_backing_out_of_an_item_after_a_win_does_not_land_on_the_rematch():
    seat = Seat(WON)
    seat.wait(5)
    seat.press("menu 2 back ok")
    assert seat.scores == (121, 95)


def test_a_new_board_opens_with_help_and_a_played_one_does_not():
    seat = Seat()
    for heading in ("TO PEG", "TO COUNT A HAND", "TO TAKE IT BACK"):
        assert seat.reads(heading)
        seat.press("ok")
    assert shows_scores(seat.picture, {"red": 0, "blue": 0})
    for script in ("peg red 1", "peg red 1; undo", "peg red 1; new"):
        assert not Seat(journal=Seat(script).journal).reads("TO PEG")
    seat.press("menu red+2 red+2 menu menu")
    assert seat.reads("TO COUNT A HAND")


@pytest.mark.parametrize("key", ["red+2", "7", "go", "menu"])
def test_the_opening_help_swallows_no_key(key):
    new, past_help = Seat(), Seat("press ok; press ok; press ok")
    assert new.press(key).as_json() == past_help.press(key).as_json()
    assert not new.reads("TO PEG")


@pytest.mark.parametrize("key", ["back", "undo"])
def test_leaving_the_opening_help_is_no_fault(key):
    seat = Seat(f"press {key}")
    assert shows_scores(seat.picture, {"red": 0, "blue": 0})


def test_prompts_name_only_what_the_build_has():
    for name, script in SCRIPTS.items():
        if "no " not in script and name != "habit":
            said = scene_after(f"no buttons; {script}").panel.read_out()
            assert not re.search(r"button|MENU|UNDO|\+1[,:]", said), name
        presses = [key for keys in re.findall("keys ([^;]*)", script) for key in keys.split()]
        if "no buttons" not in script and all("+" in key or key == "menu" for key in presses):
            said = scene_after(f"no keypad; {script}").panel.read_out()
            assert not re.search(r"\b(OK|GO|BACK|[Tt]ype)\b| [AJQK2-9]: ", said), name


def test_with_buttons_alone_help_says_how_to_pass_the_crib():
    seat = Seat("peg red 3", equipment=BUTTONS_ALONE)
    seat.press("menu red+2 red+2 menu menu")
    assert seat.reads("To pass the crib:", "MENU twice.")
    seat.press("undo menu menu")
    assert seat.state["dealer"] == "blue"


def test_a_first_rank_is_offered_as_points_only_if_it_is_a_number():
    seat = Seat("peg red 3")
    seat.wait(5)
    seat.press("8")
    assert seat.reads("A hand, or 8 to peg")
    seat.press("K")
    assert seat.reads("Count a hand")


def test_two_players_are_named_with_the_keypad():
    seat = Seat("peg red 4")
    seat.press("go go go go go ok ok ok A  2 6 6 go 6 6 7 back T 5 5 5 3 3 ok")
    assert seat.reads("RED: Ann Le")
    seat.press("ok A  2 2 6 6 6 ok ok")  # New name has the same key for both
    assert Seat(journal=seat.journal).scene.names.chosen == {"red": "Ann Le", "blue": "Bo"}
    assert shows_scores(seat.picture, {"red": 4, "blue": 0})


def test_a_player_is_named_with_the_buttons():
    seat = Seat(equipment=BUTTONS_ALONE)
    seat.press("menu red+2 menu menu menu menu")
    seat.press("red+5 menu red+5 red+1 undo red+5 red+2 menu menu")
    assert seat.scene.names.chosen == {"red": "Ed"} and seat.scores == (0, 0)


def test_a_name_is_neither_empty_nor_too_long_and_a_new_game_can_take_one():
    seat = Seat("peg red 4")
    seat.press("menu 3 7 2 2 T ok back " + "9 go " * 24)
    assert seat.press("2").error == "rule"
    seat.press("back ok 3 A ok")
    assert seat.scene.names.chosen == {"blue": "W" + "w" * 23} and seat.scores == (0, 0)


@pytest.mark.parametrize("ending", ["peg red 22", "hand red 5 5 5 J 5 nobs"])
def test_the_result_names_the_winner_also_when_read_out(ending):
    seat = Seat(f"name red Ann; match 1; peg red 99; {ending}")
    assert seat.reads("Ann wins the match!") and "Ann wins the match!" in seat.scene.panel.read_out()


def test_a_games_winner_is_not_said_to_win_a_match_that_another_has_won():
    game = Seat(f"match 9; {WON}").scene.game
    game = replace(game, match=replace(game.match, won_by="Blue"))
    assert (game.match_winner, who_won(game)) == ("blue", "RED wins!")


def scanned(seat):
    return [code.text for code in zxingcpp.read_barcodes(seat.picture.convert("L"))]


def with_hotspot(name, password):
    hotspot = HotspotSettings(name, password)
    equipment = Equipment(invitation=lambda token: f"http://10.42.0.1:8121/?t={token}", hotspot=hotspot)
    return Seat("press menu; press 5; press 6", Journal(), equipment=equipment), hotspot


def test_one_code_joins_the_hotspot_and_the_next_opens_the_page():
    seat, hotspot = with_hotspot("Club; night", "fifteen-two")
    assert scanned(seat) == [wifi_code(hotspot)]
    seat.press("ok")
    assert scanned(seat) == [f"http://10.42.0.1:8121/?t={seat.journal.preferences.token}"]
    assert all(seat.reads(words) for words in ("No page?", "Turn off", "mobile data"))
    assert "No page? Turn off mobile data." in seat.scene.panel.read_out()
    seat.press("back back back")
    assert isinstance(seat.scene.panel, Menu)


@pytest.mark.parametrize("password", ["w" * 28, "W" * 63])
def test_a_code_that_is_too_large_is_written_out(password):
    seat, _ = with_hotspot("W" * 32, password)
    written = "".join(text for text, _ in draw_screen(seat.scene).written)
    assert scanned(seat) == [] and written.startswith(f"Wi-Fi: {'W' * 32}Password: {password}")
