#!/usr/bin/env python3
"""Runs clang-tidy on every source and test file, skipping those that have passed with the same content.

Most of its time goes on Qt's headers, so the files of a target are checked as one, and so are those of small targets.

usage: tidy.py BUILD_DIR [TARGET...]
"""
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
CACHE: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "reelwright-tidy"
TIDY: str = "clang-tidy-19"
# It includes itself.
ALONE: list[Path] = [ROOT / "core/analysis/work/vectors.cpp"]
# By the start of a file's path: the unit that it joins, whatever its target.
TOGETHER: dict[str, str] = {"app/": "app", "tests/bench/": "benchmarks", "tests/support/": "ui_tests",
                            "tests/ui_support/": "ui_tests"}
INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@dataclass
class Unit:
    """Files that are checked together."""
    flags: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)


def flags_of(command: str) -> list[str]:
    """Include paths, definitions and the standard; GCC's warnings and precompiled headers mean nothing to Clang."""
    words = shlex.split(command)
    return [before + word if before == "-isystem" else word for before, word in zip(["", *words], words)
            if word.startswith(("-I", "-D", "-std=", "-fPIC")) or before == "-isystem"]


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    return [ROOT / name for name in INCLUDE.findall(file.read_text()) if (ROOT / name).is_file()]


def with_includes(files: list[Path]) -> list[Path]:
    found = list(files)
    for each in found:
        found.extend(header for header in direct_includes(each) if header not in found)
    return found


def units_of(build: Path, targets: tuple[str, ...]) -> list[Unit]:
    units: dict[str, Unit] = {}
    singles: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        target = re.findall(r"CMakeFiles/(\w+)\.dir/", entry["command"])[-1]
        is_batch = file.parent.name == "Unity"
        files = [each for each in (direct_includes(file) if is_batch else [file]) if not each.is_relative_to(build)]
        if files and (target in targets or not targets):
            joined = (name for start, name in TOGETHER.items() if files[0].is_relative_to(ROOT / start))
            unit = units.setdefault(str(file) if file in ALONE else next(joined, target), Unit())
            unit.flags += [each for each in flags_of(entry["command"]) if each not in unit.flags]
            unit.files += [each for each in files if each not in unit.files]
            if not is_batch:
                singles.add(file)
    for unit in units.values():
        # A file that is compiled alone calls templates that others specialise, and so comes after them.
        unit.files.sort(key=lambda file: (file in singles, file))
    return sorted(units.values(), key=lambda unit: -len(unit.files))


def check(unit: Unit, build: Path, settings: bytes) -> bool:
    digest = hashlib.sha256(settings + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for each in with_includes(unit.files):
        digest.update(each.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return True
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as batch:
        batch.writelines(f'#define main main{index}\n#include "{file}"\n#undef main\n'
                         for index, file in enumerate(unit.files))
        batch.flush()
        done = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", batch.name, "--", *unit.flags],
                              capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build_name: str, *targets: str) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    build = Path(build_name).resolve()
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    settings = version + (ROOT / ".clang-tidy").read_bytes()
    units = units_of(build, targets)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(unit, build, settings), units))
    clean = sum(len(unit.files) for unit, ok in zip(units, passed) if ok)
    print(f"clang-tidy: {clean} of {sum(len(unit.files) for unit in units)} files are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
