"""The bundle's program: the ``thatphoto`` command, or one of its workers."""

import os
import runpy
import sys
import traceback

# All that `models.programs.command` is called with.
WORKERS = (
    "core.installation",
    "core.media.worker",
    "models.encoders.siglip_export",
    "models.language.worker",
)


def restore_environment() -> None:
    """The file manager and viewers that we start must not load the bundle's libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    # Our own workers then have to set those up again.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> None:
    restore_environment()
    if sys.argv[1:2] != ["--run-module"]:
        from desktop_app.cli.start import main as command

        command()
    elif len(sys.argv) > 2 and sys.argv[2] in WORKERS:
        del sys.argv[:2]
        try:
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        except Exception:  # PyInstaller's own last line would hide the cause from our caller.
            sys.exit(traceback.format_exc().rstrip())
    else:
        print("thatphoto: --run-module serves only ThatPhoto's own workers", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
