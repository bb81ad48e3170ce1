#!/usr/bin/env python3
"""Runs clang-tidy on every source and test file, skipping those that have passed with the same content.

usage: tidy.py BUILD_DIR [FILE_OR_FOLDER...]
"""
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
CACHE: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "reelwright-tidy"
TIDY: str = "clang-tidy-19"
INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def flags_of(command: str) -> list[str]:
    """Include paths, definitions and the standard; GCC's warnings and precompiled headers mean nothing to Clang."""
    words = shlex.split(command)
    return [word for before, word in zip(["", *words], words)
            if word.startswith(("-I", "-D", "-std=", "-isystem", "-fPIC")) or before == "-isystem"]


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    return [ROOT / name for name in INCLUDE.findall(file.read_text()) if (ROOT / name).is_file()]


def with_includes(file: Path) -> list[Path]:
    found = [file]
    for each in found:
        found.extend(header for header in direct_includes(each) if header not in found)
    return found


def check(file: Path, flags: list[str], settings: bytes) -> bool:
    digest = hashlib.sha256(settings + " ".join(flags).replace(str(ROOT), "").encode())
    for each in with_includes(file):
        digest.update(each.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return True
    done = subprocess.run([TIDY, "--quiet", str(file), "--", *flags], capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: str, *only: str) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    settings = version + (ROOT / ".clang-tidy").read_bytes()
    folders = [Path(name).resolve() for name in only] or [ROOT / name for name in ("app", "core", "editor", "qml", "tests")]
    entries = json.loads((Path(build) / "compile_commands.json").read_text())
    files = {Path(entry["file"]).resolve(): flags_of(entry["command"]) for entry in entries}
    wanted = sorted(file for file in files if any(file.is_relative_to(folder) for folder in folders))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda file: check(file, files[file], settings), wanted))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} files are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
