"""cpp_cases.py OUTPUT_DIRECTORY: writes the manual's C++ blocks as a reader would paste them.

Blocks with the same includes share a source file, which includes nothing else, and `assert` is the
standard macro. A block without includes has those of the previous block on its page, or else the
README's. Prints the paths of the files.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from pages import PAGES, blocks

INCLUDE = re.compile(r"^#include <.*?>", re.MULTILINE)


def group_blocks_by_includes():
    groups = defaultdict(dict)
    default_includes = None
    for page in PAGES:
        includes = default_includes
        for line, code in blocks(page, "cpp"):
            includes = tuple(sorted(INCLUDE.findall(code))) or includes
            default_includes = default_includes or includes
            name = re.sub(r"\W", "_", f"run_{page.stem}_{line}")
            body = f'#line {line} "{page}"\n' + INCLUDE.sub("", code)
            if "int main()" in body:
                groups[includes][name] = body.replace("int main()", f"void {name}()")
            else:
                groups[includes][name] = f"void {name}() {{\n{body}\n}}"
    return groups


def generate_sources():
    names = []
    for includes, functions in group_blocks_by_includes().items():
        names += functions
        yield "\n".join([*includes, *functions.values(), ""])
    declarations = "".join(f"void {name}();\n" for name in names)
    yield declarations + "int main() {\n" + "".join(f"  {name}();\n" for name in names) + "}\n"


if __name__ == "__main__":
    output_directory = Path(sys.argv[1])
    for index, source in enumerate(generate_sources()):
        path = output_directory / f"example_{index}.cpp"
        # An unchanged file keeps its timestamp, and so is not compiled again.
        if not path.exists() or path.read_text(encoding="utf-8") != source:
            path.write_text(source, encoding="utf-8")
        print(path)
