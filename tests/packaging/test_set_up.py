"""`./run` on a new machine, with stand-ins for uv and for the system's programs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OFFLINE = "error sending request for url"

pytestmark = pytest.mark.posix


class Machine:
    """Has a checkout, Python, and no compiler."""

    def __init__(self, folder):
        self.checkout, self.programs = folder / "Zoë's photos app", folder / "bin"
        self.environment, self.calls = self.checkout / ".venv", folder / "calls"
        shutil.copytree(ROOT / "packaging/environment", self.checkout / "packaging/environment")
        for name in ("run", "pyproject.toml", "packaging/constraints.txt"):
            shutil.copy(ROOT / name, self.checkout / name)
        self.programs.mkdir()
        for name in ("bash", "dirname", "readlink"):
            (self.programs / name).symlink_to(shutil.which(name))
        (self.programs / "python3").symlink_to(sys.executable)
        self.add("ldconfig", "")  # Nothing is known to be missing, so nothing is installed.
        pins = (ROOT / "packaging/constraints.txt").read_text(encoding="utf-8").split()
        uv = self.environment / "setup/uv"
        (uv / "bin").mkdir(parents=True)
        (uv / next(pin for pin in pins if pin.startswith("uv=="))).touch()
        stand_in = Path(__file__).with_name("pretended_uv.py")
        self.add(uv / "bin/uv", f'exec "{sys.executable}" -S "{stand_in}" "$@"')

    def add(self, name, code):
        (program := self.programs / name).write_text(f"#!/bin/sh\n{code}", encoding="utf-8")
        program.chmod(0o755)

    def run(self, *arguments, command=None, fails=("", ""), **variables):
        self.calls.write_text("")
        variables = {"THATPHOTO_ENV": str(self.environment), **variables}
        variables |= {"PATH": str(self.programs), "UV_CALLS": str(self.calls)}
        done = subprocess.run(
            [*(command or [self.checkout / "run"]), *arguments],
            env=variables | {"UV_FAILS": json.dumps(fails), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert "Traceback" not in done.stderr
        done.calls = self.calls.read_text(encoding="utf-8")
        return done

    def run_as(self, system, processor, library=("glibc", "2.41")):
        folder = str(self.checkout / "packaging/environment")
        code = f"""import platform, runpy, shutil, subprocess, sys
sys.platform, platform.machine = {system!r}, lambda: {processor!r}
platform.libc_ver = lambda: {library!r}
runpy.run_path({folder!r})"""
        return self.run("run", command=[sys.executable, "-c", code])

    def lines(self, name):
        return (self.environment / "setup" / name).read_text(encoding="utf-8").splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_first_run_sets_up_and_the_next_only_starts(machine):
    first = machine.run("search", "a dog's day", "--json")
    assert first.stdout.splitlines() == ["search", "a dog's day", "--json"]
    assert "--only-binary=:all:" in first.calls and "[dev]" not in first.calls
    assert not (machine.environment / "setup/downloads").exists()
    again = machine.run("status")
    assert (again.stdout, again.stderr, again.calls) == ("status\n", "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere PyPI's torch brings no CUDA")
@pytest.mark.parametrize("gpu", [False, True])
def test_torch_brings_cuda_only_to_an_nvidia_gpu(machine, gpu):
    machine.add("nvidia-smi", "echo GPU 0: GeForce" if gpu else "echo No devices were found")
    calls = machine.run().calls
    from_pypi = any(pin.startswith("torch==") for pin in machine.lines("pins.txt"))
    assert (from_pypi, " torch " in calls) == (gpu, not gpu)


def test_what_draws_plots_comes_when_one_is_asked_for(machine):
    machine.run()
    assert "matplotlib" in machine.lines("left-out.txt")
    done = machine.run("eval", "chats", "--plot=turns.png")
    assert "matplotlib" not in machine.lines("left-out.txt") and "conda_forge" not in done.calls


def test_changed_pins_are_installed_without_making_everything_anew(machine):
    machine.run()
    with open(machine.checkout / "packaging/constraints.txt", "a", encoding="utf-8") as pins:
        pins.write("newcomer==1\n")
    done = machine.run()
    assert "newcomer==1" in machine.lines("pins.txt") and "conda_forge" not in done.calls


@pytest.mark.parametrize("step", ["conda_forge.py", "--editable"])
@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (OFFLINE, "Check the network"),
        ("No space left on device (os error 28)", "The disk is full"),
        ("invalid peer certificate: UnknownIssuer", "SSL_CERT_FILE"),
    ],
)
def test_a_failure_is_named_and_the_next_run_finishes(machine, step, said, cause):
    failed = machine.run("status", fails=(step, said))
    assert (failed.returncode, failed.stdout) == (1, "") and cause in failed.stderr
    assert machine.run("status").stdout == "status\n"


def test_an_earlier_releases_environment_is_kept_until_its_successor_can_be_had(machine):
    (old := machine.environment / "pyvenv.cfg").touch()
    assert machine.run(fails=("conda_forge.py", OFFLINE)).returncode == 1 and old.exists()
    done = machine.run("status")
    assert done.stdout == "status\n" and "will be replaced" in done.stderr and not old.exists()


def test_a_folder_with_other_files_is_never_emptied(machine, tmp_path):
    (photo := tmp_path / "Pictures/dog.jpg").parent.mkdir()
    photo.touch()
    done = machine.run(THATPHOTO_ENV=str(photo.parent))
    assert "holds other files" in done.stderr and list(photo.parent.iterdir()) == [photo]


def test_without_a_ready_build_compiling_is_announced_or_the_loss_is_named(machine):
    done = machine.run("status", NO_HNSWLIB="1")
    assert "Going on without hnswlib" in done.stderr and done.stdout == "status\n"
    machine.add("c++", "")
    for stamp in ("native", "ready"):
        (machine.environment / "setup" / stamp).unlink()
    done = machine.run(NO_HNSWLIB="1")
    assert "no ready build of hnswlib here. Compiling" in done.stderr and "hnswlib==" in done.calls


@pytest.mark.parametrize(
    ("apple_silicon", "version", "cause"),
    [("", "15.1", "has an Intel processor"), ("1", "13.6.1", "macOS 14.0 or later")],
)
def test_a_mac_that_cannot_run_it_is_told_why_at_once(machine, apple_silicon, version, cause):
    machine.add("sysctl", f"echo {apple_silicon}")
    machine.add("sw_vers", f"echo {version}")
    done = machine.run_as("darwin", "x86_64")
    assert (done.returncode, done.calls) == (1, "") and cause in done.stderr


def test_apple_silicon_is_recognised_under_rosetta(machine):
    machine.add("sysctl", "echo 1")
    machine.add("sw_vers", "echo 14.0")
    done = machine.run_as("darwin", "x86_64")
    assert done.returncode == 0 and "install osx-arm64" in done.calls


@pytest.mark.parametrize(
    ("processor", "library", "cause"),
    [
        ("x86_64", ("glibc", "2.31"), "glibc 2.34 or later, and this is 2.31"),
        ("x86_64", ("", ""), "built for glibc"),
        ("riscv64", ("glibc", "2.41"), "on riscv64"),
    ],
)
def test_a_linux_that_cannot_run_it_is_told_why_at_once(machine, processor, library, cause):
    done = machine.run_as("linux", processor, library)
    assert (done.returncode, done.calls) == (1, "") and cause in done.stderr


@pytest.mark.parametrize("built", [False, True])
def test_a_llama_that_the_user_builds_takes_the_place_of_conda_forges(machine, built):
    machine.run()
    packages = machine.environment / "lib/python3.11/site-packages"
    if built:
        (packages / "llama_cpp/lib").mkdir(parents=True)
    code = f"""import os, site, sys
sys.prefix = {str(machine.environment)!r}
site.addsitedir({str(packages)!r})
print(os.environ.get("LLAMA_CPP_LIB_PATH", ""))"""
    done = machine.run(command=[sys.executable, "-S", "-c", code])
    assert done.stdout.strip() == ("" if built else str(machine.environment / "lib"))


def test_packages_in_the_users_home_do_not_take_the_place_of_ours(machine, tmp_path):
    machine.run()
    packages = machine.environment / "lib/python3.11/site-packages"
    code = f"""import os, site, sys
os.makedirs(home := site.getusersitepackages())
sys.path.append(home)
site.addsitedir({str(packages)!r})
print(home in sys.path, {str(machine.checkout)!r} in sys.path)"""
    done = machine.run(command=[sys.executable, "-S", "-c", code], HOME=os.fspath(tmp_path))
    assert done.stdout == "False True\n"
