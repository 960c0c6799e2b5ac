import doctest
from pathlib import Path

import vernier

PAGE = Path(__file__).parents[2] / "docs/python.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_examples_of_coordinate_systems_run():
    page = PAGE.with_name("coordinate-systems.md")
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_every_public_name_is_on_the_page():
    text = PAGE.read_text(encoding="utf-8")
    public = [name for name in vernier.__all__ if not name.startswith("_")]
    assert [name for name in public if f"`{name}" not in text and f".{name}" not in text] == []
