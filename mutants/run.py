"""Runs the mutants, and fails if one survives that survivors.txt does not explain.

Usage: run.py [SECONDS]. Each mutant gets so many seconds of the tests that it could change, the
likeliest first. The results are kept in target/mutants, and a later run goes on from there.
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

from build import COPY, ROOT, WORK, build
from weave import Mutant

# These reach no mutant that quicker tests do not, or take minutes.
LEFT_OUT = ("field::", "recompute_", "cut_at_any_length", "compare::outside::a_key_of_32768")
DEFAULT_SECONDS = 30.0
MAX_TEST_SECONDS = 60.0
MAX_MEMORY = 8 << 30
RESULTS = WORK / "results.json"


@dataclass
class Test:
    seconds: float
    # The mutants that could change it. None if it fails without any.
    reaches: list[str]


@dataclass
class Results:
    tests: dict[str, Test] = field(default_factory=dict)
    killers: dict[str, str] = field(default_factory=dict)
    survived: dict[str, list[str]] = field(default_factory=dict)

    @staticmethod
    def load() -> "Results":
        if not RESULTS.exists():
            return Results()
        saved = json.loads(RESULTS.read_text())
        tests = {name: Test(**test) for name, test in saved["tests"].items()}
        return Results(tests, saved["killers"], saved["survived"])

    def save(self) -> None:
        RESULTS.write_text(json.dumps(asdict(self)))


@dataclass
class Run:
    mutants: list[Mutant]
    programs: dict[str, str]
    results: Results

    def passes(self, test: str, seconds: float, **variables: str) -> bool:
        program, name = test.split()
        command = [self.programs[program], "--include-ignored", "--exact", name]
        public = {"BATCH_SUBGROUP_PUBLIC_FILES": str(ROOT.parent / "shared/public")}
        process = subprocess.Popen(
            command,
            cwd=COPY,
            env=public | dict(os.environ) | variables,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            return process.wait(seconds) == 0
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            return False

    def test_names(self) -> list[str]:
        names = []
        for program, path in self.programs.items():
            listed = subprocess.check_output([path, "--list", "--format=terse"], text=True)
            names += [f"{program} {line.removesuffix(': test')}" for line in listed.splitlines()]
        return [name for name in names if not any(word in name for word in LEFT_OUT)]

    def survey(self, test: str) -> Test:
        with tempfile.NamedTemporaryFile("r") as log:
            start = time.monotonic()
            has_passed = self.passes(test, MAX_TEST_SECONDS, MUTANT_LOG=log.name)
            seconds = time.monotonic() - start
            reached = {self.mutants[int(line)].name for line in log}
        if not has_passed:
            print(f"Not used, for it fails or is slow without any mutant: {test}", flush=True)
        return Test(seconds, sorted(reached) if has_passed else [])

    def hunt(self, at: int, tests: list[str], seconds: float) -> None:
        name, results = self.mutants[at].name, self.results
        place, file = name.split(": ")[0], name.split()[0]
        kills = Counter[str]()
        for other, test in list(results.killers.items()):
            kills[test] += 8 * other.startswith(place) + other.startswith(file)
        survived = results.survived.setdefault(name, [])
        seconds -= sum(results.tests[test].seconds for test in survived)
        for test in sorted(
            tests, key=lambda test: (results.tests[test].seconds + 0.05) / (1 + kills[test]) ** 2
        ):
            usual = results.tests[test].seconds
            if test in survived or usual > seconds:
                continue
            seconds -= usual
            # A mutant that makes a test hang is found by that.
            if not self.passes(test, 3 + 5 * usual, MUTANT=str(at)):
                results.killers[name] = test
                return
            survived.append(test)

    def open_mutants(self) -> list[int]:
        lines = Path(__file__).with_name("survivors.txt").read_text().splitlines()
        settled = {*lines, *self.results.killers}
        return [
            at
            for at, mutant in enumerate(self.mutants)
            if mutant.is_viable and not {mutant.name, mutant.name.split(": ")[0]} & settled
        ]

    def run(self, seconds: float) -> None:
        results = self.results
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            new = [test for test in self.test_names() if test not in results.tests]
            results.tests.update(zip(new, pool.map(self.survey, new), strict=True))
            results.save()
            tests: dict[str, list[str]] = {mutant.name: [] for mutant in self.mutants}
            for test, surveyed in results.tests.items():
                for name in tests.keys() & surveyed.reaches:
                    tests[name].append(test)
            # A short pass first learns which tests kill where.
            for limit in (seconds / 10, seconds):
                hunts = [
                    pool.submit(self.hunt, at, tests[self.mutants[at].name], limit)
                    for at in self.open_mutants()
                ]
                for hunt in hunts:
                    hunt.result()
                results.save()


def main() -> int:
    run = Run(*build(), Results.load())
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    run.run(float(sys.argv[1]) if sys.argv[1:] else DEFAULT_SECONDS)
    unexplained = [run.mutants[at] for at in run.open_mutants()]
    for mutant in unexplained:
        print(f"line {mutant.line}: {mutant.name}")
    viable = [mutant for mutant in run.mutants if mutant.is_viable]
    killed = sum(mutant.name in run.results.killers for mutant in viable)
    print(f"{len(viable)} mutants: {killed} killed, {len(unexplained)} survive unexplained")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
