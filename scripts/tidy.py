"""Runs clang-tidy over many files joined into few translation units.

Most of clang-tidy's time on one file goes to the headers of Boost and the standard library, so
files share a unit wherever their private names do not clash.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAX_UNIT_FILES = 30
# An error in a shared header would otherwise be chased down to every single file.
MAX_SPLITS = 3
# Every program defines one of these, so a unit renames them.
ENTRY_POINTS = ("main", "add_rows")
# The project's format indents everything but declarations at namespace scope.
DECLARATION = re.compile(
    r"^(?:template <.*?> )?(?:(?:struct|class|enum(?: class)?) (\w+)\b(?!::)|BOOST_\w+\((\w+)"
    r"|using [\w:]+::(\w+);|(?!namespace|template)[\w\[].*?[ &*](\w+)(?:\(| =|\{|;))",
    re.MULTILINE,
)
COMPILE_ERROR = re.compile(r"^(\S.*?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.MULTILINE)


@dataclass
class Unit:
    group: str
    files: list[Path] = field(default_factory=list)
    declarations: dict[str, str] = field(default_factory=dict)

    def admits(self, group: str, declarations: dict[str, str]) -> bool:
        return (
            group == self.group
            and len(self.files) < MAX_UNIT_FILES
            and all(self.declarations.get(name, how) == how for name, how in declarations.items())
        )


def calls_peers(file: Path) -> bool:
    parts = file.relative_to(ROOT).parts
    return parts[0] == "bench" and ("peers" in parts or "samples" in parts)


def group_of(file: Path) -> str:
    """Only files of one group share a unit."""
    if "HWY_TARGET_INCLUDE" in file.read_text():
        return str(file.relative_to(ROOT))  # It includes itself.
    if file.suffix == ".c":
        return str(file.relative_to(ROOT))
    if calls_peers(file):
        return "peers"
    return file.relative_to(ROOT).parts[0].replace("include", "src")


def declarations_of(file: Path) -> dict[str, str]:
    """Maps each name at namespace scope to a key that is equal where repeating it is harmless."""
    if file.suffix != ".cpp":
        return {}
    # A test suite is a namespace of its own.
    text = re.sub(r"(?s)(BOOST_AUTO_TEST_SUITE\(\w+).*", r"\1)", file.read_text())
    # Without private names, a file of the oracle defines only what its header declares.
    if file.parent.name == "oracle" and "namespace {" not in text:
        return {}
    declarations = {}
    for match in DECLARATION.finditer(text):
        line = text[match.start() : text.find("\n", match.start())]
        repeatable = line.startswith("using ") and line.endswith(";")
        declarations[match[match.lastindex or 0]] = line if repeatable else str(file)
    return {name: how for name, how in declarations.items() if name not in ENTRY_POINTS}


def plan_units(files: list[Path]) -> list[Unit]:
    units: list[Unit] = []
    for file in files:
        group, declarations = group_of(file), declarations_of(file)
        unit = next((unit for unit in units if unit.admits(group, declarations)), None)
        if unit is None:
            units.append(unit := Unit(group))
        unit.files.append(file)
        unit.declarations |= declarations
    return sorted(units, key=lambda unit: (unit.group != "peers", -len(unit.files)))


def compiler_flags(build: Path, peers: bool, is_c: bool) -> list[str]:
    """The include paths, definitions and warnings of all the peers' files, or of all others."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if calls_peers(Path(entry["file"])) == peers:
            for flag in shlex.split(entry["command"].replace(" -isystem ", " -isystem")):
                if flag.startswith(("-I", "-isystem", "-D", "-W")):
                    flags[flag.partition("=")[0]] = flag
    flags["-std"] = "-std=c23" if is_c else "-std=c++23"
    # A renamed main may end without a return; the build still warns of other functions that do.
    # Likewise for shadowing, which here could be of another file's names.
    return [
        *flags.values(),
        f"-I{ROOT}/include",
        "-UNDEBUG",
        "-DHWY_COMPILE_ONLY_STATIC",
        "-Wno-return-type",
        "-Wno-shadow",
        "-Wno-unknown-warning-option",
        "-ferror-limit=0",
    ]


def unit_text(files: list[Path]) -> str:
    lines = []
    for index, file in enumerate(files):
        lines += [f"#define {name} {name}_{index}  // NOLINT" for name in ENTRY_POINTS]
        lines += [f'#include "{file}"  // NOLINT', *(f"#undef {name}" for name in ENTRY_POINTS)]
    return "\n".join(lines) + "\n"


def tidy(files: list[Path], options: list[str], build: Path, splits: int = 0) -> bool:
    """Prints the findings in `files`, and returns whether there were none."""
    start = time.monotonic()
    is_c = files[0].suffix == ".c"
    with tempfile.NamedTemporaryFile("w", suffix=".c" if is_c else ".cpp", dir=build) as unit:
        unit.write(unit_text(files))
        unit.flush()
        flags = compiler_flags(build, calls_peers(files[0]), is_c)
        config = next(filter(Path.exists, (up / ".clang-tidy" for up in files[0].parents)))
        command = ["clang-tidy-22", f"--config-file={config}", *options, unit.name, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    name = f"{files[0].relative_to(ROOT)}" + (f" and {len(files) - 1} more" if files[1:] else "")
    print(f"clang-tidy: {name}, {time.monotonic() - start:.0f} s", flush=True)

    broken = set(COMPILE_ERROR.findall(result.stdout))
    if broken and len(files) > 1 and splits < MAX_SPLITS:
        # Perhaps a clash that the plan missed. An error of a file's own survives the split.
        apart = [file for file in files[1:] if str(file) in broken] or files[len(files) // 2 :]
        together = [file for file in files if file not in apart]
        print("clang-tidy: trying apart:", *(file.name for file in apart), flush=True)
        passed = [tidy(part, options, build, splits + 1) for part in (together, apart)]
        return all(passed)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="a configured build folder")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--include", action="append", default=[], help="a folder of outside headers"
    )
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    files = [file.resolve() for file in arguments.files]
    for file in files:
        if not file.is_file() or not file.is_relative_to(ROOT):
            parser.error(f"{file} is not a file of this project")
    shown = "|".join(re.escape(str(file)) for file in files)
    options = ["--quiet", f"--header-filter=^({shown})$"]
    options += [f"--extra-arg=-isystem{folder}" for folder in arguments.include]
    # A private header may need the context that a source gives it, so it comes in through that.
    texts = "".join(file.read_text() for file in files)
    included = set(re.findall(r'#include "(?:.*/)?(.*)"', texts))
    files = [file for file in files if file.suffix == ".cpp" or file.name not in included]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        passed = pool.map(
            lambda unit: tidy(unit.files, options, arguments.build), plan_units(files)
        )
        return 0 if all(list(passed)) else 1


if __name__ == "__main__":
    sys.exit(main())
