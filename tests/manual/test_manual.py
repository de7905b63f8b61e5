"""The README's and the manual's examples run, and their links lead somewhere."""

import io
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support.ship_files import heron, managed_fleet, managed_heron, packed

import bogey
from bogey.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUICKLY = {
    "playtest": "--battles 2 --workers 1",
    "price": "--battles 8 --workers 1",
    "worth": "--battles 8 --workers 1",
}
NEEDS_A_SERVER = ("bogey serve", "--scheduler")


def blocks(page, language=r"\w*"):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [text for kind, text in found if re.fullmatch(language, kind)]


def commands(page):
    """Each `bogey ...` line of a page's examples, with the text that is piped into it."""
    lines = [line for block in blocks(page, "sh|") for line in block.splitlines()]
    matches = [re.match(r'(?:echo "(.*)" \| )?(bogey .*)', line) for line in lines]
    return [
        (match[2], match[1] or "")
        for match in matches
        if match and not any(words in match[2] for words in NEEDS_A_SERVER)
    ]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the examples speak of."""
    monkeypatch.chdir(tmp_path)
    scenario = blocks(ROOT / "docs/scenarios.md", "toml")[0]
    files = {
        "my-scenario.toml": scenario,
        "rammer.py": blocks(ROOT / "docs/bots.md", "python")[0],
        "house.py": blocks(ROOT / "docs/house-rules.md", "python")[0],
        "reply-from-blue.txt": "> Vega: +1",
        "fleet.json": json.dumps({"name": "Herons", "ships": [heron()]}),
        "home.FTFleet": json.dumps(managed_fleet({"design_id": managed_heron()["id"]})),
        "fb_fb1.json": json.dumps({"designs": [managed_heron()]}),
    }
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda p: p.name)
def test_each_command_runs(page, monkeypatch, capsys):
    if page.name == "replay.md":
        with bogey.new_game("first-suites", "duel.bogey") as game:
            game.concede("Red")
    for command, piped in commands(page):
        typed = command.replace("https://...?ship=N4Ig...", packed(json.dumps(heron()))).split(
            " > "
        )[0]
        words = shlex.split(typed, comments=True)[1:]
        words += QUICKLY.get(words[0], "").split()
        if "house.py" in command:  # A sensor system, once loaded, would be in every later test.
            subprocess.run([sys.executable, "-m", "bogey", *words], check=True)
            continue
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        with pytest.raises(SystemExit) as ending:
            main(words)
        assert not ending.value.code, f"{command}: {capsys.readouterr().err}"


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_each_python_session_runs(page):
    """In a process of its own, since a page may define a sensor system."""
    run = subprocess.run([sys.executable, "-m", "doctest", page], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "")


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_each_python_example_runs(page):
    """An example may take it that there is a `game`."""
    script = ["import bogey", "game = bogey.new_game('first-suites')", *blocks(page, "python")]
    subprocess.run([sys.executable, "-c", "\n".join(script)], check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
