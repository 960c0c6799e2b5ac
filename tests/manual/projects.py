"""projects.py BUILD_DIR: installs that build as the README says, and builds the manual's projects.

A temporary folder stands in for the reader's home.
"""

import shlex
import sys
import tempfile
from pathlib import Path

from pages import PAGES, ROOT, blocks, first_block
from shell import Shell, commands

TUTORIAL = "docs/tutorial.md"
PREAMBLE = """\
cmake_minimum_required(VERSION 4.4)
project(app LANGUAGES CXX)
add_executable(app main.cpp)
"""


def block_with(name, text):
    return next(block for _, block in blocks(ROOT / name, "sh", "console") if text in block)


def install(shell, home, build):
    command, _ = commands(block_with("README.md", "cmake --install"))[-1]
    shell.run(home, command.replace("build/release", shlex.quote(build)))


def try_cmake_blocks(shell, home):
    """Builds the tutorial's project. The other blocks are parts of one, and are only configured."""
    source = shlex.quote(str(ROOT))
    for page in PAGES:
        for line, block in blocks(page, "cmake"):
            folder = home / f"{page.stem}_{line}"
            folder.mkdir()
            (folder / "main.cpp").write_text(first_block(TUTORIAL, "cpp"))
            if page == ROOT / TUTORIAL:
                (folder / "CMakeLists.txt").write_text(block)
                shell.run_block(folder, block_with(TUTORIAL, "$ cmake "))
            else:
                (folder / "CMakeLists.txt").write_text(PREAMBLE + block)
                shell.run(
                    folder,
                    'cmake -S . -B build -D CMAKE_PREFIX_PATH="$HOME/.local" '
                    f"-D FETCHCONTENT_SOURCE_DIR_VERNIER={source}",
                )


def try_c_example(shell, home):
    libraries = next(home.glob(".local/**/libvernier_c.so")).parent
    shell.environment["PKG_CONFIG_PATH"] = str(libraries / "pkgconfig")
    (home / "example.c").write_text(first_block("docs/c.md", "c"))
    shell.run_block(home, block_with("docs/c.md", "cc example.c"))
    run = f"LD_LIBRARY_PATH={shlex.quote(str(libraries))} ./a.out"
    shell.run(home, run, first_block("docs/c.md", "text"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        shell = Shell(HOME=home)
        install(shell, Path(home), sys.argv[1])
        try_cmake_blocks(shell, Path(home))
        try_c_example(shell, Path(home))
    sys.exit(shell.report())
