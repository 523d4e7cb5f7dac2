"""Opens a report in headless Chromium: browse.py PAGE SCRIPT

SCRIPT runs after the page's own, with the helpers of user.js. Prints what it
says, and any error of the page.
"""

import html
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def browse(page: str, script: str) -> str:
    helpers = Path(__file__).with_name("user.js").read_text()
    script = script.replace("</", "<\\/")
    page = page.replace("<body>", f"<body><script>{helpers}</script>", 1)
    page = page.replace("</body>", f"<script>{script}</script></body>")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "page.html")
        path.write_text(page)
        document = subprocess.run(
            [
                "chromium",
                "--headless",
                "--log-level=3",
                # Containers run tests as root, for whom there is no sandbox.
                "--no-sandbox",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                f"--user-data-dir={scratch}/profile",
                "--window-size=1300,1000",
                "--dump-dom",
                path.as_uri(),
            ],
            check=True,
            stdout=subprocess.PIPE,
            text=True,
            timeout=120,
        ).stdout
    return "\n".join(map(html.unescape, re.findall("<samp>(.*?)</samp>", document, re.DOTALL)))


if __name__ == "__main__":
    print(browse(Path(sys.argv[1]).read_text(), Path(sys.argv[2]).read_text()))
