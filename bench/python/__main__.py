"""Races the Python package against Shapely on one thread, and prints a Markdown table."""

import re
import sys

from race import HEADER, table_line
from rows import all_rows

pattern = sys.argv[1] if sys.argv[1:] else ""
chosen = [row for row in all_rows() if re.search(pattern, f"{row.job}/{row.input}")]
if not chosen:
    sys.exit(f"no row matches {pattern}")
print(HEADER)
for row in chosen:
    print(table_line(row), flush=True)
