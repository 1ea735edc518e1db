"""The CSV, as a real spreadsheet reads it."""

import subprocess
from xml.etree import ElementTree

import pytest

from pegboard.journal.past_games import PastGame
from pegboard.journal.spreadsheet import as_csv
from tests.programs import need

AS_TYPED = [
    *(
        "Marco 2",
        "Julie2",
        "🎉 Al",
        "🎉 5",
        "2Pac",
        "May",
        "Augusta 1",
        "A1",
        "3rd Bob",
        "'Tis",
        "(Al)",
        ".Al",
    ),
    *('Zoë, "Z"', '"Al"', "山田", "שרה", "O'Neil", "a;=1+1", "a,=1+1", "Truman", "#1 Dad", "Mon 5"),
]
WITH_A_MARK = [
    *(
        "=1+1",
        '=HYPERLINK("x")',
        "+A1",
        "-2",
        "@x",
        "007",
        "٣",
        "1e5",
        "1/2",
        "12:30",
        "3 pm",
        "5%",
        "$5",
        "(5)",
    ),
    *("1,000", ".5", "True", "FALSE", "May 5", "5 May", "Sept 5", "Dec-25", "2026-03-14", "2026-03-14T10:00"),
]
TABLE, OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "office"))
# Commas and semicolons, double quotes, UTF-8, from line 1, US English, and every guess at dates and numbers.
OPTIONS = "CSV:44/59,34,76,1,,1033,false,true"


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spreadsheet")
    games = [
        PastGame(number, 121, {"red": 121, "blue": 7}, "red", {}, {"red": name, "blue": "Bo"}, "2026-03-14")
        for number, name in enumerate(AS_TYPED + WITH_A_MARK, 1)
    ]
    (folder / "games.csv").write_bytes(as_csv(games))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [need("soffice"), profile, "--headless", f"--infilter={OPTIONS}", "--convert-to", "fods"]
    subprocess.run([*command, "games.csv"], cwd=folder, check=True, capture_output=True, timeout=300)
    headings, *rows = map(cells, ElementTree.parse(folder / "games.fods").iter(f"{TABLE}table-row"))
    return [dict(zip((text for _, text in headings), row, strict=False)) for row in rows]


def cells(row):
    """Each as its kind and its text."""
    found = []
    for cell in row:
        kind = "formula" if cell.get(f"{TABLE}formula") else cell.get(f"{OFFICE}value-type")
        found += [(kind, "".join(cell.itertext()).strip())] * int(
            cell.get(f"{TABLE}number-columns-repeated", 1)
        )
    return found


def test_each_name_is_the_text_that_was_meant(rows):
    meant = [("string", name) for name in AS_TYPED] + [("string", f"'{name}") for name in WITH_A_MARK]
    assert [row["red_name"] for row in rows] == [row["winner"] for row in rows] == meant


def test_numbers_and_dates_are_numbers_and_dates(rows):
    assert {(row["id"][0], row["date"][0], row["blue_score"]) for row in rows} == {
        ("float", "date", ("float", "7"))
    }
