"""Builds the tests of a copy of the project that holds every mutant."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from weave import Mutant, Weaver

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target/mutants"
COPY = WORK / "copy"
# The code that a verdict rests on, apart from the arithmetic, which has its twins.
MUTATED = re.compile(r"src/(bounds|coins|engine|decode|codec|setup|formats/(verify|compare))/")
CARGO = ["--locked", "--features=cli,groth16,poly-commit", "--message-format=json"]


def copy_project(unviable: set[str]) -> list[Mutant]:
    weaver = Weaver(unviable)
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for file in sorted(subprocess.check_output(listed, cwd=ROOT, text=True).splitlines()):
        if not (ROOT / file).is_file():
            continue
        data = (ROOT / file).read_bytes()
        if MUTATED.match(file) and not re.search(r"/tests[/.]", file):
            data = weaver.weave(file, data).encode()
        elif file == "src/lib.rs":
            data = data.replace(
                b"#![no_std]", b"#![no_std]\n#![allow(unused, arithmetic_overflow)]"
            )
            data += b'#[path = "../mutants/switch.rs"]\nmod switch;\n'
        # Cargo builds again whatever is written again.
        if not (COPY / file).exists() or (COPY / file).read_bytes() != data:
            (COPY / file).parent.mkdir(parents=True, exist_ok=True)
            (COPY / file).write_bytes(data)
    return weaver.mutants


def cargo(*arguments: str) -> list[dict[str, Any]]:
    done = subprocess.run(
        ["cargo", *arguments, *CARGO], cwd=COPY, stdout=subprocess.PIPE, check=False
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def errors(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    found = [each["message"] for each in messages if each["reason"] == "compiler-message"]
    return [each for each in found if each["level"] == "error" and each["spans"]]


def culprit(error: dict[str, Any]) -> int:
    """The innermost mutant around the error, or else the nearest."""
    # A value that is moved or was never set lacks an assignment, which may stand anywhere.
    if (error["code"] or {}).get("code") in ("E0381", "E0382"):
        span = error["spans"][0]
        source = (COPY / span["file_name"]).read_bytes()
        name = re.escape(error["message"].split("`")[1].encode())
        skip = rb"if !crate::switch::on\((\d+)\) \{ \(?" + name + rb"(, \w+\))? = "
        if found := [
            (abs(at.start() - span["byte_start"]), int(at[1])) for at in re.finditer(skip, source)
        ]:
            return min(found)[1]
    nearest = []
    for span in sorted(error["spans"], key=lambda span: not span["is_primary"]):
        source = (COPY / span["file_name"]).read_bytes()
        starts = {int(at[1]): at.start() for at in re.finditer(rb"/\*<(\d+)\*/", source)}
        ends = {int(at[1]): at.end() for at in re.finditer(rb"/\*(\d+)>\*/", source)}
        around = [
            at for at in starts if starts[at] <= span["byte_start"] < span["byte_end"] <= ends[at]
        ]
        if around:
            return max(around, key=lambda at: starts[at])
        nearest += [(abs(start - span["byte_start"]), at) for at, start in starts.items()]
    if not nearest:
        raise SystemExit(error["rendered"])
    return min(nearest)[1]


def build() -> tuple[list[Mutant], dict[str, str]]:
    """The mutants, and the path of each test program."""
    record = WORK / "unviable.json"
    unviable = set(json.loads(record.read_text())) if record.exists() else set()
    while True:
        mutants = copy_project(unviable)
        found = [mutants[culprit(error)].name for error in errors(cargo("check", "--lib"))]
        # The two mutants of a condition share their code.
        refused = {*found, *(name.replace(": true for", ": false for") for name in found)}
        if not refused:
            break
        print(f"{len(refused)} more mutants do not compile", flush=True)
        unviable |= refused
        record.write_text(json.dumps(sorted(unviable), indent=0))
    messages = cargo("test", "--no-run", "--lib", "--test=suite", "--test=command")
    if not messages[-1]["success"]:
        raise SystemExit("".join(error["rendered"] for error in errors(messages)))
    tests = [each for each in messages if each.get("executable") and each["profile"]["test"]]
    return mutants, {each["target"]["name"]: each["executable"] for each in tests}
