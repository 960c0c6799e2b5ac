"""Checks that each link of the manual leads to a file, and to a heading if it names one."""

import re
import sys

from pages import PAGES, prose


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{page}: nothing is at {path}#{anchor}"


if __name__ == "__main__":
    sys.exit("\n".join(message for page in PAGES for message in broken_links(page)) or 0)
