"""The manual accounts for the whole rulebook."""

import re
from pathlib import Path

PAGES = Path(__file__).parents[2] / "docs" / "a-world-at-war"


def test_each_of_the_books_chapters_has_one_row():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES.glob("*.md"))
    assert sorted(map(int, re.findall(r"^\| (\d+)\b", text, re.MULTILINE))) == list(range(1, 90))
