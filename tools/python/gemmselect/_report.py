"""The report's page."""

import html
from dataclasses import dataclass, field
from pathlib import Path

from ._arguments import StrPath


@dataclass(frozen=True)
class Report:
    """One page that needs no network. A notebook shows it inline."""

    html: str = field(repr=False)

    def save(self, path: StrPath) -> None:
        Path(path).write_text(self.html, encoding="utf-8")

    def _repr_html_(self) -> str:
        # A frame keeps the page's style and scripts apart from the notebook's.
        return (
            '<iframe sandbox="allow-scripts" style="width: 100%; height: 800px; border: 0" '
            f'srcdoc="{html.escape(self.html)}"></iframe>'
        )
