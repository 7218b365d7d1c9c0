"""Runs the mutants, and fails if one survives that survivors.txt does not explain.

Each test runs once to list the mutants that could change it, and then with all of those switched on
that are still alive. The quickest tests come first. With --all, the explained mutants run too.

A later run goes on from target/mutants/results.json. Delete that file to start again.
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from build import COPY, ROOT, WORK, build
from weave import Mutant

# These test other code, or take minutes.
LEFT_OUT = ("field::", "testing::layers", "recompute_", "cut_at_any_length", "a_key_of_32768")
MAX_TEST_SECONDS = 60.0
MAX_MEMORY = 8 << 30
RESULTS = WORK / "results.json"


@dataclass
class Test:
    seconds: float
    # The mutants that could change it. Empty if it fails without any.
    reaches: list[str]
    rounds_done: int = 0


@dataclass
class Results:
    tests: dict[str, Test] = field(default_factory=dict)
    killers: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def load() -> "Results":
        if not RESULTS.exists():
            return Results()
        saved = json.loads(RESULTS.read_text())
        tests = {name: Test(**test) for name, test in saved["tests"].items()}
        return Results(tests, saved["killers"])

    def save(self) -> None:
        # Other threads go on adding killers.
        tests = {name: vars(test) for name, test in self.tests.items()}
        RESULTS.write_text(json.dumps({"tests": tests, "killers": self.killers.copy()}))


@dataclass
class Run:
    mutants: list[Mutant]
    programs: dict[str, str]
    results: Results
    explained: set[str]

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

    def hunt(self, test: str, suspects: list[int], must_fail: bool = False) -> bool:
        """Finds those that the test kills, by halving. Says whether it passes with all of them."""
        names = [self.mutants[at].name for at in suspects]
        # A mutant that makes a test hang is found by that.
        seconds = 3 + 5 * self.results.tests[test].seconds
        is_known = must_fail and len(suspects) > 1
        if not is_known and self.passes(test, seconds, MUTANTS=" ".join(map(str, suspects))):
            return True
        if len(suspects) == 1:
            self.results.killers[names[0]] = test
        else:
            # Neighbours part first, since two changes to one line often fail only together.
            self.hunt(test, suspects[1::2], self.hunt(test, suspects[::2]))
        return False

    def try_test(self, test: str) -> None:
        """One mutant can hide another, so a second round keeps those of one function apart."""
        surveyed, seen = self.results.tests[test], Counter[str]()
        reached, groups = set(surveyed.reaches), defaultdict[int, list[int]](list)
        for at in self.open_mutants():
            if (name := self.mutants[at].name) in reached:
                function = name.split(": ")[0]
                groups[seen[function]].append(at)
                seen[function] += surveyed.rounds_done
        for group in groups.values():
            self.hunt(test, group)
        surveyed.rounds_done += 1

    def open_mutants(self) -> list[int]:
        settled = self.explained | self.results.killers.keys()
        return [
            at
            for at, mutant in enumerate(self.mutants)
            if mutant.is_viable and mutant.name not in settled
        ]

    def run(self) -> None:
        tests = self.results.tests
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            new = [test for test in self.test_names() if test not in tests]
            tests.update(zip(new, pool.map(self.survey, new), strict=True))
            for done in range(2):
                due = [test for test in tests if tests[test].rounds_done == done]
                for _ in pool.map(self.try_test, sorted(due, key=lambda test: tests[test].seconds)):
                    self.results.save()


def main() -> int:
    explained = set(Path(__file__).with_name("survivors.txt").read_text().splitlines())
    run = Run(*build(), Results.load(), set() if "--all" in sys.argv else explained)
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    run.run()
    viable = [mutant for mutant in run.mutants if mutant.is_viable]
    alive = [mutant for mutant in viable if mutant.name not in run.results.killers]
    unexplained = [mutant for mutant in alive if mutant.name not in explained]
    for mutant in unexplained:
        print(f"line {mutant.line}: {mutant.name}")
    print(f"{len(viable)} mutants: {len(alive)} survive, {len(unexplained)} of them unexplained")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
