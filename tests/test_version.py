import re
from pathlib import Path

from click.testing import CliRunner

from pegboard.cli import main
from pegboard.version import VERSION
from tools.scenes import scene_after


def test_the_command_the_menu_and_the_changelog_agree():
    assert CliRunner().invoke(main, ["--version"]).output == f"pegboard, version {VERSION}\n"
    assert VERSION in scene_after("keys menu 5").panel.title
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.search(r"^## (.*)", changelog, re.MULTILINE)[1] == VERSION


def test_the_installers_commands_say_where_they_belong(monkeypatch, tmp_path):
    monkeypatch.setattr("pegboard.installer.INSTALLER", tmp_path / "install.sh")
    for words in (["update", "new.zip"], ["go-back"], ["setup", "--camera", "pi"]):
        result = CliRunner().invoke(main, words)
        assert result.exit_code == 2 and "installed on a Pi" in result.output
