"""Where the ``thatphoto`` command begins. It can still speak when the installation is broken.

Every command waits for this module's imports, so those that only a fault needs come late.
"""

import gc
import os
import sys
from typing import NoReturn


def main() -> None:
    command = _command(sys.argv[1:])
    checking = command == "doctor"
    if checking:
        from core.installation import faults

        if any(fault.crashes and not fault.loss for fault in faults()):
            _give_up(list(map(str, faults())), checking)
    try:
        if command == "search":
            _search()
        from desktop_app.cli.main import main as run

        run()
    except Exception as error:
        from core.installation import fault_behind, faults

        if not (fault := fault_behind(error)):
            raise
        others = [each for each in faults() if each.package != fault.package] if checking else []
        _give_up(list(map(str, [fault, *others])), checking)


def _search() -> NoReturn:
    """Most of a single search is loading, so it loads on two cores and frees nothing."""
    gc.set_threshold(1_000_000)
    from models.encoders.checkpoint import load_early

    load_early()
    from desktop_app.cli.main import main as run

    run()
    os._exit(0)  # The library is closed, and click flushes all that it prints.


def _command(arguments: list[str]) -> str:
    """Without click, which may be what is broken. Each option before a command has a value."""
    rest = iter(arguments)
    for argument in rest:
        if not argument.startswith("-"):
            return argument
        if "=" not in argument:
            next(rest, None)
    return ""


def _give_up(faults: list[str], checking: bool) -> None:
    """For ``doctor``, in the form of its report."""
    import json

    from core.installation import REINSTALL

    detail = "; ".join(faults)
    if checking and "--json" in sys.argv:
        check = {"name": "modules", "state": "error", "detail": detail, "advice": REINSTALL}
        print(json.dumps({"ok": False, "checks": [check], "repair": None}))
    sys.exit(f"thatphoto: the installation is broken: {detail}. {REINSTALL}")
