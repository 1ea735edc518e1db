import doctest
import re
from pathlib import Path

import pytest

from pegboard.language.usage import USAGE

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *(page for name in ("docs", "hardware", "systemd") for page in (ROOT / name).glob("*.md")),
]


def test_the_python_example_runs():
    result = doctest.testfile(str(ROOT / "docs/interface.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_every_command_is_documented():
    text = (ROOT / "docs/interface.md").read_text(encoding="utf-8")
    assert [verb for verb in USAGE if not re.search(f"`{verb}[ `]", text)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
