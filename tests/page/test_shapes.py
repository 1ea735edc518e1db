"""The types that `make lint` holds the scripts to. Making them needs no Node."""

import re

from tools.page_lint import LEFT_ALONE, is_left_alone
from tools.page_types import STATIC, declarations

NOT_JSON_FOR_THE_PAGE = {
    "backup",
    "events",
    "history.csv",
    "history/${number}/export",
    "lights",
    "screen.png",
    "standings.csv",
}


def test_every_route_that_the_page_reads_has_a_shape():
    text = declarations()
    assert "interface AskingJson { about: string; answers: Record<string, " in text and " player?: " in text
    assert "`/api/history/${number}?${string}`): Promise<PastMoves>;" in text
    untyped = set(re.findall(r"\(path: `/api/(.*?)`.*unknown", text))
    assert untyped - {"throws"} == NOT_JSON_FOR_THE_PAGE


def test_an_edit_ends_the_exemption_of_an_old_script(tmp_path):
    script = next(STATIC / name for name in LEFT_ALONE if is_left_alone(STATIC / name))
    edited = tmp_path / script.name
    edited.write_text(script.read_text("utf-8") + "\n", "utf-8")
    assert not is_left_alone(edited)
