import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_examples(page):
    """Runs the Python blocks of a page of the manual, as one program."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    exec("\n".join(examples), {})
