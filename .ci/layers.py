#!/usr/bin/env python3
"""Checks the direction of includes: no layer includes one above it, and no folders include each other in a circle.

It also checks that no two headers define the same type, which would link without a word and then crash.
"""
import graphlib
import re
import sys
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
# Lowest first. A folder belongs to the longest of these that it lies in.
LAYERS: list[str] = ["lua", "core/base", "core/machine", "core/rules", "core/features", "core/analysis", "core/io", "core/theme",
                     "core/formats", "core/cabinet", "core/interchange", "core/review", "core/proofs", "qml",
                     "editor/exchange", "editor", "app"]
INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+/[^"]+)"', re.MULTILINE)
TYPE: re.Pattern[str] = re.compile(r"^(?:class|struct) (\w+)(?: final)?(?: :[^;{]*)?\s*\{", re.MULTILINE)
NAMESPACE: re.Pattern[str] = re.compile(r"^namespace ([\w:]+)", re.MULTILINE)


def twice_defined(headers: list[Path]) -> list[str]:
    homes: dict[tuple[str, str], list[str]] = {}
    for header in headers:
        text = (ROOT / header).read_text()
        for name in set(TYPE.findall(text)):
            homes.setdefault(("".join(NAMESPACE.findall(text)[:1]), name), []).append(str(header))
    return [f"{name} is defined in {' and '.join(files)}" for (_, name), files in homes.items() if len(files) > 1]


def layer_of(file: Path) -> int:
    layers = [layer for layer in LAYERS if file.is_relative_to(layer)]
    if not layers:
        sys.exit(f"{file} is in no layer; give its folder a place in .ci/layers.py")
    return LAYERS.index(max(layers, key=len))


def main() -> int:
    faults: list[str] = []
    # By folder, and then by a folder that it includes: one such include.
    uses: dict[Path, dict[Path, str]] = {}
    files = [each.relative_to(ROOT) for top in ("app", "core", "editor", "qml") for each in sorted((ROOT / top).rglob("*"))
             if each.suffix in (".h", ".cpp")]
    for file in files:
        for header in map(Path, INCLUDE.findall((ROOT / file).read_text())):
            if (ROOT / header).is_file() and header.parent != file.parent:
                uses.setdefault(file.parent, {})[header.parent] = f"{file} includes {header}"
                if layer_of(header) > layer_of(file):
                    faults.append(f"{file} includes {header}, which is in a layer above it")
    faults += twice_defined([file for file in files if file.suffix == ".h"])
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        circle: list[Path] = error.args[1]
        faults.append("a circle: " + "; ".join(uses[user][used] for used, user in zip(circle, circle[1:])))
    print("\n".join(faults) or f"layers: the includes of {len(files)} files point one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
