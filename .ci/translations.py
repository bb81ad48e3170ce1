#!/usr/bin/env python3
"""Checks that the catalogues in translations/ match the source and are complete.

usage: translations.py [--update]

--update first rewrites them: new messages come in unfinished, and those that have left the source are dropped.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

ROOT: Path = Path(__file__).resolve().parent.parent
# The rest of app/ is the commands that only print, which speak English.
SOURCES: list[str] = ["core", "editor", "qml", "app/gui", "app/play"]
# qml/lobby/languages.cpp looks every message up in this one context.
CONTEXT: str = "rw"
# As in English, German and Spanish.
PLURAL_FORMS: int = 2
PLACEHOLDER: re.Pattern[str] = re.compile(r"%L?(?:[1-9]|n)|\[\*\]|\*\.\w+|;;|</?\w+>")
MNEMONIC: re.Pattern[str] = re.compile(r"(?<!&)&\w")

Key = tuple[str, str]
"""A message's source text and disambiguation."""


@dataclass
class Message:
    is_plural: bool
    files: list[str] = field(default_factory=list)
    hint: str = ""
    forms: list[str] = field(default_factory=list)
    state: str = "unfinished"
    """Linguist's mark, which is empty for a finished translation."""
    note: str = ""


def read(path: Path) -> dict[Key, Message]:
    """The messages of all contexts as one."""
    messages: dict[Key, Message] = {}
    for element in ElementTree.parse(path).iter("message"):
        is_plural = element.get("numerus") == "yes"
        key = (element.findtext("source", ""), element.findtext("comment", ""))
        message = messages.setdefault(key, Message(is_plural))
        places = {os.path.relpath(path.parent / place.get("filename", ""), ROOT) for place in element.iter("location")}
        message.files = sorted(places.union(message.files))
        message.hint = message.hint or element.findtext("extracomment", "")
        message.note = element.findtext("translatorcomment", "")
        for translation in element.iter("translation"):
            message.state = translation.get("type", "")
            message.forms = [form.text or "" for form in (translation if is_plural else [translation])]
    return messages


def write(path: Path, messages: dict[Key, Message]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>",
             f'<TS version="2.1" language="{language_of(path)}" sourcelanguage="en">']
    # Such as the mark of a model's translation.
    lines += [f"<{extra.tag}>{escape(extra.text or '')}</{extra.tag}>"
              for extra in ElementTree.parse(path).getroot() if extra.tag.startswith("extra-")]
    lines += ["<context>", f"    <name>{CONTEXT}</name>"]
    for (source, comment), message in sorted(messages.items(), key=lambda item: (item[1].files[:1], item[0])):
        lines.append('    <message numerus="yes">' if message.is_plural else "    <message>")
        lines += [f"        <location filename={quoteattr('../' + file)}/>" for file in message.files]
        texts = {"source": source, "comment": comment, "extracomment": message.hint, "translatorcomment": message.note}
        lines += [f"        <{tag}>{escape(text)}</{tag}>" for tag, text in texts.items() if text]
        body = "".join(f"<numerusform>{escape(form)}</numerusform>" if message.is_plural else escape(form)
                       for form in message.forms)
        state = f' type="{message.state}"' if message.state else ""
        lines += [f"        <translation{state}>{body}</translation>", "    </message>"]
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def language_of(path: Path) -> str:
    return path.stem.partition("_")[2]


def catalogues() -> list[Path]:
    return sorted((ROOT / "translations").glob("reelwright_*.ts"))


def extract() -> dict[Key, Message]:
    """What lupdate finds in the source."""
    lupdate = shutil.which("lupdate", path=os.pathsep.join(["/usr/lib/qt6/bin", os.environ.get("PATH", "")]))
    if not lupdate:
        sys.exit("lupdate is missing. On Debian it is in qt6-l10n-tools.")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder).resolve() / "found.ts"
        # It warns of each class whose context it has to guess, which one context makes harmless.
        run = subprocess.run([lupdate, *SOURCES, "-I", ".", "-extensions", "cpp,h,qml,js", "-locations", "absolute",
                              "-ts", found], cwd=ROOT, capture_output=True, text=True, check=False)
        if run.returncode != 0 or "cannot be called without context" in run.stderr:
            sys.exit(run.stderr)
        return read(found)


def needed_in(path: Path, found: dict[Key, Message]) -> dict[Key, Message]:
    return {key: message for key, message in found.items() if message.is_plural or language_of(path) != "en"}


def updated(old: dict[Key, Message], needed: dict[Key, Message]) -> dict[Key, Message]:
    return {key: replace(old[key], files=new.files, hint=new.hint)
            if key in old and old[key].is_plural == new.is_plural
            else replace(new, forms=[""] * (PLURAL_FORMS if new.is_plural else 1))
            for key, new in needed.items()}


def fault_of(source: str, needed: Message | None, held: Message | None) -> str:
    """Empty if the catalogue's message is sound."""
    if not needed:
        return "no longer in the source"
    if not held:
        return "missing"
    if held.state:
        return held.state
    if held.is_plural != needed.is_plural or len(held.forms) != (PLURAL_FORMS if needed.is_plural else 1):
        return "wrong number of plural forms"
    for form in held.forms:
        if not form.strip():
            return "empty"
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)):
            return f"other placeholders in {form!r}"
        if len(MNEMONIC.findall(form)) != len(MNEMONIC.findall(source)):
            return f"a mnemonic is added or lost in {form!r}"
    return ""


def faults_of(path: Path, needed: dict[Key, Message]) -> list[str]:
    held = read(path)
    faults = [f"{key[0]!r}: {fault}" for key in {**needed, **held}
              if (fault := fault_of(key[0], needed.get(key), held.get(key)))]
    contexts = {context.findtext("name") for context in ElementTree.parse(path).iter("context")}
    faults += [f"the context {name} is never read" for name in contexts - {CONTEXT}]
    return [f"{path.name}: {fault}" for fault in faults]


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--update"]):
        print(__doc__, file=sys.stderr)
        return 2
    found = extract()
    faults: list[str] = []
    for path in catalogues():
        needed = needed_in(path, found)
        if arguments:
            write(path, updated(read(path), needed))
        faults += faults_of(path, needed)
    if faults:
        print(*faults, "Run .ci/translations.py --update, then translate in Qt Linguist.", sep="\n", file=sys.stderr)
        return 1
    print(f"{len(found)} messages, complete in", ", ".join(map(language_of, catalogues())))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
