#!/usr/bin/env python3
"""Has LibreOffice recalculate PAR workbooks, as they are written and with a pay changed, and holds them to `analyze`.

usage: recalculate.py REELWRIGHT [MACHINE.json ...]

Each machine's first rule must have a table of pays. The values that the workbook stores for its formulas are wiped first.
"""
import json
import math
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT: Path = Path(__file__).resolve().parent.parent
MACHINES: list[Path] = [ROOT / "tests/fixtures/desk/forge.json", ROOT / "resources/templates/minislots/machine.json"] + [
    ROOT / "resources/machines" / name / "machine.json" for name in ("golden-sevens", "pearl-reef", "five-cards")]
XML: str = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
SHEETS: str = "xl/worksheets/sheet"
RETURN: str = SHEETS + "2.xml"
COMBINATIONS: str = SHEETS + "3.xml"
PAY_COLUMN: str = "D"
# Enough to make the first rule's least count outbid others on a line.
FACTOR: int = 7
ALWAYS_RECALCULATE: str = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>"""

Figures = dict[tuple[str, str], float]


def run(*words: str | Path) -> str:
    english = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, env=english).stdout


def numbers(book: Path, formulas_only: bool = False) -> Figures:
    """By sheet and address. A formula that fails is not a number."""
    found: Figures = {}
    with zipfile.ZipFile(book) as archive:
        for sheet in (name for name in archive.namelist() if name.startswith(SHEETS)):
            for cell in ElementTree.fromstring(archive.read(sheet)).iter(XML + "c"):
                value = cell.findtext(XML + "v")
                if value and cell.get("t", "n") == "n" and not (formulas_only and cell.find(XML + "f") is None):
                    found[sheet, cell.attrib["r"]] = float(value)
    return found


def copy_wiped(book: Path, copy: Path, factor: int) -> None:
    """With the first pay in Combinations multiplied by `factor`."""
    ElementTree.register_namespace("", XML[1:-1])
    with zipfile.ZipFile(book) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.startswith(SHEETS):
                sheet = ElementTree.fromstring(content)
                is_pay_next = name == COMBINATIONS
                for cell in sheet.iter(XML + "c"):
                    if (value := cell.find(XML + "v")) is None or "t" in cell.attrib:
                        continue
                    if cell.find(XML + "f") is not None:
                        value.text = "-1"
                    elif is_pay_next and cell.attrib["r"].startswith(PAY_COLUMN):
                        value.text, is_pay_next = str(float(value.text or "") * factor), False
                content = ElementTree.tostring(sheet)
            target.writestr(name, content)


def with_pay_changed(machine: Path) -> dict[str, Any]:
    maths: dict[str, Any] = json.loads(machine.read_text())
    pays: dict[str, float] = maths["pays"][0]["pays"]
    least = min(pays, key=int)
    pays[least] = round(pays[least] * FACTOR, 9)
    return maths


def main(program: str, machines: list[Path], folder: Path) -> int:
    cases: list[tuple[str, Path, Path]] = []
    for index, machine in enumerate(machines):
        changed = folder / f"{index}.json"
        changed.write_text(json.dumps(with_pay_changed(machine)))
        for factor, maths in ((1, machine), (FACTOR, changed)):
            run(program, "report", maths, "-o", folder / f"ours-{index}-{factor}.xlsx")
            copy_wiped(folder / f"ours-{index}-1.xlsx", folder / f"{index}-{factor}.xlsx", factor)
            cases.append((f"{os.path.relpath(machine)}, first pay × {factor}", maths, folder / f"{index}-{factor}.xlsx"))
    (folder / "profile/user").mkdir(parents=True)
    (folder / "profile/user/registrymodifications.xcu").write_text(ALWAYS_RECALCULATE)
    run("soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to", "xlsx",
        "--outdir", folder / "recalculated", *(book for _, _, book in cases))
    failures = 0
    for title, maths, book in cases:
        ours = numbers(folder / f"ours-{book.name}", formulas_only=True)
        if book.stem.endswith(f"-{FACTOR}"):
            # Return has only totals of fixed numbers, which do not follow a pay.
            ours = {place: value for place, value in ours.items() if place[0] != RETURN}
        theirs = numbers(folder / "recalculated" / book.name)
        wrong = [place for place, value in ours.items()
                 if not math.isclose(theirs.get(place, math.nan), value, rel_tol=1e-9, abs_tol=1e-12)]
        # The RTP is the first formula of the Summary.
        first = next(iter(ours))
        rtp = theirs.get(first, math.nan)
        analysed: float = json.loads(run(program, "analyze", maths, "--json"))["rtp"]
        is_right = not wrong and first[0] == SHEETS + "1.xml" and math.isclose(rtp, analysed, rel_tol=1e-9)
        print(f"{'ok' if is_right else 'FAILED'}: {title}: RTP {rtp:.6%}, {len(ours):,} formulas", *wrong[:5])
        failures += not is_right
    return 1 if failures else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1], [Path(name) for name in sys.argv[2:]] or MACHINES, Path(scratch)))
