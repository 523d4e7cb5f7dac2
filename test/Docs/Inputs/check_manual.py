"""Lists the faults of the manual in a checkout, and fails if there are any."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

INDEX = Path("docs/README.md")
API = Path("docs/reference/api.md")


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)


def links_of(page: Path) -> list[str]:
    links = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [link for link in links if "://" not in link]


def target_of(page: Path, link: str) -> Path:
    path = link.partition("#")[0]
    return Path(os.path.normpath(page.parent / path)) if path else page


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in links_of(page):
        target, anchor = target_of(page, link), link.partition("#")[2]
        if not target.exists():
            yield f"{page}: {link} does not exist"
        elif anchor and anchor not in anchors_of(target):
            yield f"{page}: {link} names no heading"


def forgotten_pages(pages: list[Path]) -> Iterator[str]:
    indexed = {INDEX} | {target_of(INDEX, link) for link in links_of(INDEX)}
    tests = "".join(test.read_text() for test in Path("test").glob("*/*.test"))
    for page in pages:
        if page not in indexed:
            yield f"{page}: the index does not link to it"
        if "```console" in page.read_text() and f"run_page.py %{{source}}/{page}" not in tests:
            yield f"{page}: no test runs its commands"


def unlisted_headers() -> Iterator[str]:
    """A row of the API page starts with a folder, then names headers in it."""
    rows = re.findall(r"^\| `([\w/-]+/)` \|([^|]*)\|", API.read_text(), re.M)
    named = {folder + name for folder, cell in rows for name in re.findall(r"`(\w+\.h)`", cell)}
    installed = {str(path.relative_to("include")) for path in Path("include").rglob("*.h")}
    for header in sorted(installed - named):
        yield f"{API}: {header} is installed, but not named"
    for header in sorted(named - installed):
        yield f"{API}: {header} is named, but does not exist"


def main(checkout: str) -> None:
    os.chdir(checkout)
    pages = sorted(Path("docs").rglob("*.md"))
    linking = [Path("README.md"), *pages, *sorted(Path("tools/examples").rglob("README.md"))]
    faults = [fault for page in linking for fault in broken_links(page)]
    faults += [*forgotten_pages(pages), *unlisted_headers()]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(sys.argv[1])
