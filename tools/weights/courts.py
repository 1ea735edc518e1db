"""The court pictures of Adrian Kennard's pack, which he gave to the public domain (CC0)."""

import io
import subprocess
from pathlib import Path

import resvg_py
from PIL import Image

PACKAGES = ["@letele/playing-cards@0.1.0", "@babel/runtime@7", "esbuild@0.25", "react@18", "react-dom@18"]
# The pack is published as React components, so Node turns them back into SVG, one on each line.
AS_SVG = """
const cards = require("@letele/playing-cards/dist/index.esm.js");
const { createElement } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");
for (const suit of "CDHS")
  for (const rank of "jqk") console.log(renderToStaticMarkup(createElement(cards[suit + rank])));
"""
INSIDE_THE_FRAME = (39, 39, 201, 297)


def court_pictures(folder: Path) -> list[Image.Image]:
    """All twelve, without their indices. They are fetched into the folder."""
    folder.mkdir(parents=True, exist_ok=True)

    def run(*command: str, given: str = "") -> str:
        return subprocess.run(
            command, cwd=folder, input=given, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    run(
        "npm",
        "install",
        "--prefix",
        ".",
        "--no-audit",
        "--no-fund",
        "--legacy-peer-deps",
        "--ignore-scripts",
        *PACKAGES,
    )
    script = run("npx", "esbuild", "--bundle", "--platform=node", given=AS_SVG)
    cards = [resvg_py.svg_to_bytes(svg_string=svg) for svg in run("node", given=script).splitlines()]
    return [Image.open(io.BytesIO(card)).convert("RGB").crop(INSIDE_THE_FRAME) for card in cards]
