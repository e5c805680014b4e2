"""ThatPhoto.app, in a disk image beside a link to Applications."""

import json
import plistlib
import shutil
from pathlib import Path

import contents
from steps import SetupError, run

import resources


def prepare(_work: Path) -> None:
    if missing := [tool for tool in ("codesign", "hdiutil") if not shutil.which(tool)]:
        raise SetupError(f"macOS's own {' and '.join(missing)} cannot be found.")


def assemble(folder: Path, version: str) -> None:
    inside = folder / "ThatPhoto.app/Contents"
    contents.copy_environment(inside / "Resources/environment")
    contents.write_script(
        inside / "Resources/thatphoto", f'exec "$here/../MacOS/python" {contents.START} "$@"'
    )
    contents.write_script(inside / "MacOS/ThatPhoto", 'exec "$here/../Resources/thatphoto" launch')
    # macOS takes a process for the app, with its name and icon, if it was started from this folder.
    (inside / "MacOS/python").symlink_to("../Resources/environment/bin/python")
    shutil.copy(resources.path("icons/app.icns"), inside / "Resources")
    about = {
        "CFBundleExecutable": "ThatPhoto",
        "CFBundleIconFile": "app.icns",
        "CFBundleIdentifier": "org.thatphoto.ThatPhoto",
        "CFBundleName": "ThatPhoto",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        # Or macOS, which cannot tell a script's architecture, would ask for Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "LSRequiresNativeExecution": True,
        **json.loads(resources.text("desktop/macos-info.json")),
    }
    (inside / "Info.plist").write_bytes(plistlib.dumps(about))
    (folder / "Applications").symlink_to("/Applications")


def pack(folder: Path, out: Path, version: str) -> Path:
    image = out / f"ThatPhoto-{version}-arm64.dmg"
    # With no signature at all, a downloaded app is called damaged, and cannot be allowed to open.
    run("codesign", "--force", "--sign", "-", folder / "ThatPhoto.app")
    options = ("-volname", "ThatPhoto", "-fs", "APFS", "-format", "ULFO", "-ov")
    run("hdiutil", "create", *options, "-srcfolder", folder, image)
    return image
