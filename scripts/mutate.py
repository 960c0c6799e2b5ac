"""Shows that the tests can fail: makes one fault at a time, and runs the tests that should see it.

Only the faulty source file, or for a header the test file, is compiled again. Its code goes to the
linker before the library's, and so takes its place.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

from mutations import COMPILED_IN, MUTATIONS, Mutation, Tests

ROOT = Path(__file__).resolve().parent.parent
SECONDS_FOR_A_HANG = 120
# The project's format indents everything within a test case.
TEST_CASE = re.compile(r"^BOOST_AUTO_TEST_CASE\w*\((\w+).*?^}\n", re.MULTILINE | re.DOTALL)
POLICY_LIST = re.compile(r"support::(All|Exact)Policies")


class Broken(Exception):
    """The run shows nothing about the tests."""


def mutated_text(mutation: Mutation) -> str:
    path = ROOT / mutation.file
    if not path.is_file():
        raise Broken(f"{mutation.name}: there is no {mutation.file}")
    # Any blanks match any others, so that formatting does not break the list.
    pattern = r"\s+".join(map(re.escape, mutation.old.split()))
    text, count = re.subn(pattern, lambda _: mutation.new, path.read_text())
    if count != 1:
        raise Broken(
            f"{mutation.name}: {mutation.file} has `{mutation.old}` {count} times, not once"
        )
    return text


def test_text(tests: Tests) -> str:
    """The file with only the chosen cases, for doubles alone, which is far quicker to compile."""
    path = ROOT / "tests" / tests.file
    if not path.is_file():
        raise Broken(f"there is no tests/{tests.file}")
    text = path.read_text()
    if missing := set(tests.cases) - set(TEST_CASE.findall(text)):
        raise Broken(f"tests/{tests.file} has no case {', '.join(sorted(missing))}")
    if tests.cases:
        text = TEST_CASE.sub(lambda case: case[0] if case[1] in tests.cases else "", text)
    return POLICY_LIST.sub("boost::mpl::list<support::ExactCase>", text)


class Workshop:
    """A copy of the source beside a build, and that build's commands turned to it."""

    def __init__(self, build: Path) -> None:
        self.build = build
        self.copy = build.parent / "mutate"
        self.test_objects: dict[Tests, Path] = {}
        shutil.rmtree(self.copy, ignore_errors=True)
        for folder in ("include", "src", "tests"):
            shutil.copytree(ROOT / folder, self.copy / folder)

        commands = self.run(["ninja", "-t", "commands", "test_batch"]).splitlines()
        link = shlex.split(commands[-1])
        self.compiler = link[link.index("&&") + 1]
        self.libraries = [word for word in link if re.search(r"\.(a|so[\d.]*)$|^-Wl,-rpath", word)]
        words = shlex.split(next(line for line in commands if "test_batch.dir" in line))
        self.flags = ["-std=c++23", "-O0", "-fPIC", "-w", "-ffp-contract=off"]
        self.flags += [f"-I{self.copy / folder}" for folder in ("include", "src", "tests")]
        self.flags += [word for word in words if word.startswith("-D") and word != "-DNDEBUG"]
        self.flags += [f"-isystem{words[i + 1]}" for i, w in enumerate(words) if w == "-isystem"]

        self.header = self.copy / "others.hpp"
        shared = (ROOT / "tests/support/precompiled.hpp").read_text()
        self.header.write_text(re.sub(r"#include <vernier.*|#pragma once", "", shared))
        self.run(
            [
                self.compiler,
                *self.flags,
                "-x",
                "c++-header",
                self.header,
                "-o",
                f"{self.header}.gch",
            ]
        )

    def run(self, command: "list[str | Path]") -> str:
        result = subprocess.run(
            command, cwd=self.build, capture_output=True, text=True, check=False
        )
        if result.returncode != 0:
            raise Broken(f"{shlex.join(map(str, command))}\n{result.stderr}")
        return result.stdout

    def compile(self, source: Path, name: str, *flags: str) -> Path:
        target = self.copy / f"{name}.o"
        self.run([self.compiler, *self.flags, *flags, "-c", source, "-o", target])
        return target

    def compile_tests(self, tests: Tests, name: str) -> Path:
        source = self.copy / "tests" / tests.file
        source.write_text(test_text(tests))
        return self.compile(source, name, "-include", str(self.header))

    def first_failure(self, *objects: Path) -> str:
        """What the tests first complain of, or nothing if they pass."""
        program = self.copy / "tests.out"
        self.run([self.compiler, *objects, *self.libraries, "-o", program])
        with subprocess.Popen(
            [program, "--color_output=no"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process:
            assert process.stdout is not None
            watchdog = threading.Timer(SECONDS_FOR_A_HANG, process.kill)
            watchdog.start()
            try:
                for line in process.stdout:
                    if case := re.search(r'error: in "(?:\w+/)*(\w+)[<"]', line):
                        return case[1]
                return f"exit status {process.returncode}" if process.wait() != 0 else ""
            finally:
                watchdog.cancel()
                process.kill()

    def sound_tests(self, tests: Tests) -> Path:
        """Compiled without a fault, and seen to pass."""
        if tests not in self.test_objects:
            target = self.compile_tests(tests, f"tests{len(self.test_objects)}")
            if failure := self.first_failure(target):
                raise Broken(f"tests/{tests.file} fails without a fault: {failure}")
            self.test_objects[tests] = target
        return self.test_objects[tests]

    def catcher_of(self, mutation: Mutation) -> str:
        tests = self.sound_tests(mutation.tests)
        path = self.copy / mutation.file
        original = path.read_text()
        path.write_text(mutated_text(mutation))
        try:
            source = self.copy / COMPILED_IN.get(mutation.file, mutation.file)
            if source.suffix == ".cpp":
                return self.first_failure(self.compile(source, "fault"), tests)
            return self.first_failure(self.compile_tests(mutation.tests, "fault"))
        finally:
            path.write_text(original)


def misfits(mutations: list[Mutation]) -> list[str]:
    found = []
    for mutation in mutations:
        try:
            mutated_text(mutation)
            test_text(mutation.tests)
        except Broken as error:
            found.append(str(error))
    return list(dict.fromkeys(found))


def run_all(mutations: list[Mutation], build: Path) -> bool:
    """Prints each outcome, and returns whether all are as the list says."""
    workshop = Workshop(build)
    caught = surprises = 0
    for mutation in mutations:
        start = time.monotonic()
        catcher = workshop.catcher_of(mutation)
        if catcher:
            outcome = f"caught by {catcher}" + (
                ", THOUGH LISTED AS HARMLESS" if mutation.harmless else ""
            )
        else:
            outcome = f"harmless: {mutation.harmless}" if mutation.harmless else "SURVIVED"
        caught += bool(catcher)
        surprises += bool(catcher) == bool(mutation.harmless)
        print(f"{mutation.name:44} {time.monotonic() - start:3.0f} s  {outcome}", flush=True)
    print(f"{len(mutations)} mutations: {caught} caught, {surprises} not as listed")
    return surprises == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="a build that has test_batch")
    parser.add_argument("--check", action="store_true", help="only match the list to the source")
    parser.add_argument("pattern", nargs="?", default="", type=re.compile)
    arguments = parser.parse_args()
    mutations = [mutation for mutation in MUTATIONS if arguments.pattern.search(mutation.name)]
    if not mutations:
        parser.error("no mutation has such a name")
    try:
        if stale := misfits(mutations):
            raise Broken("scripts/mutations.py no longer fits the source:\n  " + "\n  ".join(stale))
        return 0 if arguments.check or run_all(mutations, arguments.build) else 1
    except Broken as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
