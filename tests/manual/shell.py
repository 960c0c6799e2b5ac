"""Runs the manual's commands, and compares what they print with what it shows."""

import os
import re
import subprocess


def commands(block):
    """Each command of an `sh` or `console` block, with what it should print if that is shown."""
    if block.startswith("$ "):
        return [session.split("\n", 1) for session in re.split(r"(?m)^\$ ", block)[1:]]
    return [(command, None) for command in block.splitlines()]


class Shell:
    def __init__(self, **variables):
        self.environment = {**os.environ, **variables}
        self.passed = self.failed = 0

    def run(self, folder, command, shown=None):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f"{{ {command}\n}} 2>&1"],
            cwd=folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        may_find_faults = re.search(r"vernier (check|validate) ", command)
        pattern = ".*" if shown is None else ".*".join(map(re.escape, shown.split("...")))
        statuses = (0, 1) if may_find_faults else (0,)
        if done.returncode in statuses and re.fullmatch(pattern, done.stdout, re.DOTALL):
            self.passed += 1
        else:
            self.failed += 1
            print(f"{folder.name}: {command}\ngave status {done.returncode} and\n{done.stdout}")

    def run_block(self, folder, block):
        for command, shown in commands(block):
            self.run(folder, command, shown)

    def report(self):
        """Prints the totals, and gives the exit status."""
        print(f"{self.passed} commands passed, {self.failed} failed")
        return 0 if self.passed > 0 and self.failed == 0 else 1
