from importlib.resources import files
from pathlib import Path


def test_the_page_shows_the_same_guide_as_the_manual():
    served = files("bogey") / "web/table/guide.md"
    manual = Path(__file__).parents[2] / "docs/table.md"
    assert served.read_text("utf-8") == manual.read_text("utf-8"), "copy the one to the other"
