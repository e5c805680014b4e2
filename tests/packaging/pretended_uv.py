"""Stands in for uv: notes what it is asked, and leaves the files that the set-up looks for."""

import json
import os
import sys
from pathlib import Path

environment, command = Path(os.environ["THATPHOTO_ENV"]), " ".join(sys.argv[1:])
packages = environment / "lib/python3.11/site-packages"
with open(os.environ["UV_CALLS"], "a", encoding="utf-8") as calls:
    print(command, file=calls)
when, message = json.loads(os.environ.get("UV_FAILS", '["", ""]'))
if message and when in command:
    sys.exit(message)


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)


if "conda_forge.py" in command:
    _platform, folder, cache, *parts = sys.argv[sys.argv.index("install") + 1 :]
    write(Path(cache, "python.conda"))
    Path(folder, "bin").mkdir(parents=True)
    Path(folder, "bin/python").symlink_to(sys.executable)
    write(Path(folder, "lib/libggml-blas.so"), "libmkl_rt.so.3\0MKL_Set_Num_Threads\0")
    for part, name in (("llama", "llama.cpp"), ("torch", "pytorch")):
        if part in parts:
            write(Path(folder, f"conda-meta/{name}-1.json"))
    if "hnswlib" in parts and not os.environ.get("NO_HNSWLIB"):
        write(packages / "hnswlib-1.dist-info/RECORD")
elif "llama-cpp-python==" in command:
    write(packages / "llama_cpp_python-1.dist-info/RECORD")
elif "--editable" in command:
    write(environment / "bin/thatphoto", '#!/bin/sh\nprintf "%s\\n" "$@"')
