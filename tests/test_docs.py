"""The examples in docstrings and in the manual run, and the manual's links lead somewhere."""

import doctest
import importlib
import itertools
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.api.client import answer, new_game
from tests.boards.sheeting import upload
from tests.service import Service

ROOT = Path(__file__).parents[1]
PAGES = [
    "README.md",
    "CHANGELOG.md",
    *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md")),
]
PACKAGES = ("api", "benchmarks", "checks", "games", "referee")
ADDRESS = "http://localhost:8000"


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


def parsed(markdown):
    return MarkdownIt().enable("table").parse(markdown)


def blocks(page, language):
    return [t.content for t in parsed(text_of(page)) if t.type == "fence" and t.info == language]


def every_block(language, containing=""):
    found = [(page, block) for page in PAGES for block in blocks(page, language) if containing in block]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[page for page, _ in found])


def modules_with_examples():
    files = (path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    names = (".".join(path.with_suffix("").parts) for path in files if ">>> " in text_of(path))
    return sorted(name.removesuffix(".__init__") for name in names)


@pytest.mark.parametrize("module", modules_with_examples())
def test_a_docstrings_examples_hold(module):
    failed, attempted = doctest.testmod(importlib.import_module(module))
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_a_pages_python_runs_without_django(page):
    program = "\n".join(["import sys; sys.modules['django'] = None", *blocks(page, "python")])
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.django_db
@every_block("json")
def test_json_is_valid_and_an_action_is_accepted_by_a_new_game(block):
    if "type" in (example := json.loads(block)):
        assert new_game().act(**example)["lines"]


@pytest.mark.django_db
def test_the_example_of_a_board_sheet_is_read():
    (table,) = blocks("docs/reference/board-sheets.md", "csv")
    sheet = answer(upload(table))["sheet"]
    assert [power["name"] for power in sheet["powers"]] == ["Avalon", "Thule"]
    assert {land["name"]: land["ipc"] for land in sheet["territories"]} == {"Camelot": 8, "Frosthold": 7}


@every_block("sh", containing=ADDRESS)
def test_requests_by_curl_succeed(block, tmp_path):
    with Service(tmp_path) as service:
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", block.replace(ADDRESS, service.url)],
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)


def anchors(markdown):
    """As GitHub makes them from headings."""
    tokens, found = parsed(markdown), []
    for opening, inline in itertools.pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(child.content for child in inline.children).lower()
            anchor = base = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{base}-{repeats}"
            found.append(anchor)
    return found


def links(markdown):
    """Relative ones, with pictures, in Markdown or in HTML."""
    tokens = [token for block in parsed(markdown) for token in (block, *(block.children or ()))]
    found = [token.attrs[name] for token in tokens for name in ("href", "src") if name in token.attrs]
    html = "".join(token.content for token in tokens if token.type.startswith("html"))
    return [link for link in found + re.findall('(?:href|src)="([^"]*)"', html) if not urlsplit(link).scheme]


def leads_somewhere(link, start):
    path, _, anchor = unquote(link).partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchor in anchors(text_of(target)))


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_somewhere(page):
    assert [link for link in links(text_of(page)) if not leads_somewhere(link, ROOT / page)] == []


def test_the_check_finds_a_lost_page_picture_or_heading(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `make` command's use\n\n[a](#the-make-commands-use) [b](page.md#gone) [c](gone.md)\n"
        '![d](gone.png) <img src="lost.png"> [e](https://example.org/) `[f](code.md)`'
    )
    broken = [link for link in links(page.read_text()) if not leads_somewhere(link, page)]
    assert broken == ["page.md#gone", "gone.md", "gone.png", "lost.png"]


def test_every_page_that_the_source_names_exists():
    files = [path for folder in (*PACKAGES, "tests") for path in (ROOT / folder).rglob("*.py")]
    for pattern in (
        "frontend/src/**/*.ts*",
        "frontend/src/**/*.css",
        "docker/*",
        ".ci/*",
        "*.toml",
        "Makefile",
    ):
        files += [path for path in ROOT.glob(pattern) if path.is_file()]
    named = {
        (path.relative_to(ROOT).as_posix(), link)
        for path in files
        for link in re.findall(r"(?<![\w/])docs/[\w/-]+(?:\.\w+)?(?:#[\w-]+)?", text_of(path))
    }
    assert named
    assert sorted(each for each in named if not leads_somewhere(each[1], ROOT / "README.md")) == []
