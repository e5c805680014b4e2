"""The declared dependencies, the pins, the lock and `doctor`'s list say the same."""

import ast
import re
import tomllib
from fnmatch import fnmatch
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import resources

ROOT = Path(__file__).parents[2]
SET_UP = ROOT / "packaging/environment"


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def project():
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def pins():
    pairs = (line.split("==") for line in rows(ROOT / "packaging/constraints.txt"))
    return {canonicalize_name(name): version for name, version in pairs}


@pytest.fixture(scope="module")
def locked():
    """Each package's version and build."""
    files = (re.search(r"/(.+)-(.+)-(\w+)\.\S+ ", row) for row in rows(SET_UP / "linux-64.lock"))
    return {file[1]: (file[2], file[3]) for file in files}


def test_every_dependency_is_pinned_within_its_range(project, pins):
    for line in project["dependencies"] + project["optional-dependencies"]["dev"]:
        wanted = Requirement(line)
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, line


def test_conda_forge_gives_the_pinned_versions(pins, locked):
    for name, there in (("torch", "pytorch"), ("torchvision",) * 2, ("hnswlib",) * 2):
        assert locked[there][0] == pins[name]
    assert not [name for name in locked if re.search("cuda|cublas|^mkl", name)]


def test_the_lock_is_a_solution_of_what_the_set_up_asks_for(locked):
    source = (SET_UP / "conda_forge.py").read_text(encoding="utf-8")
    specs = re.findall(r'"([\w.+-]+) (\d[\d.]*)\.\*(?: ([\w*]+))?"', source)
    assert {"python", "pytorch", "llama.cpp"} <= {name for name, _, _ in specs}
    for name, version, build in specs:
        assert f"{locked[name][0]}.".startswith(f"{version}.")
        assert fnmatch(locked[name][1], build or "*")


def test_doctor_loads_only_what_is_declared(project):
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    providers = packages_distributions()
    for line in resources.lines("packages.txt"):
        module = re.match(r"\w+", line)[0]
        assert declared & set(map(canonicalize_name, providers.get(module, [module]))), module


def test_the_set_up_can_be_read_by_the_python_that_macos_ships():
    for path in SET_UP.glob("*.py"):
        ast.parse(path.read_text(encoding="utf-8"), path.name, feature_version=(3, 9))
