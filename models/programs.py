"""Starts one of our modules as a process of its own, from an installation or from a bundle."""

import sys


def command(module: str, *arguments: str) -> list[str]:
    # A bundle has no interpreter but itself. -P keeps the current folder off the import path.
    launcher = ["--run-module"] if getattr(sys, "frozen", False) else ["-P", "-m"]
    return [sys.executable, *launcher, module, *arguments]
