"""An application that Finder can open photos with, and a Quick Action."""

import json
import plistlib
import shlex
import shutil
from pathlib import Path

import resources
from desktop_app.integration import files
from models import programs


def install(command: list[str]) -> list[str]:
    application, workflow = _bundles()
    # In the background, or Finder would show the action as running until the window closes.
    script = f'nohup {shlex.join([*command, *files.WITH_CHANGES])} "$@" >/dev/null 2>&1 &'
    service = {
        "NSMenuItem": {"default": files.ACTION},
        "NSMessage": "runWorkflowAsService",
        "NSRequiredContext": {"NSApplicationIdentifier": "com.apple.finder"},
        "NSSendFileTypes": ["public.image"],
    }
    contents = {
        workflow / "Contents/Info.plist": plistlib.dumps({"NSServices": [service]}),
        workflow / "Contents/document.wflow": plistlib.dumps(_workflow(script)),
    }
    files.write(contents, ())
    # A bundle is an application already.
    if programs.bundled():
        return [str(workflow)]
    info = {
        "CFBundleExecutable": "thatphoto",
        "CFBundleIconFile": "app.icns",
        "CFBundleIdentifier": "org.thatphoto.launcher",
        "CFBundleName": "ThatPhoto",
        "CFBundlePackageType": "APPL",
        **json.loads(resources.text("desktop/macos-info.json")),
    }
    program = application / "Contents/MacOS/thatphoto"
    contents = {
        application / "Contents/Info.plist": plistlib.dumps(info),
        application / "Contents/Resources/app.icns": resources.path("icons/app.icns").read_bytes(),
        program: f"#!/bin/sh\nexec {shlex.join(command)}\n".encode(),
    }
    files.write(contents, (program,))
    return [str(application), str(workflow)]


def remove() -> list[str]:
    present = [bundle for bundle in _bundles() if bundle.exists()]
    for bundle in present:
        shutil.rmtree(bundle)
    return list(map(str, present))


def installed() -> bool:
    return _bundles()[1].exists()


def _bundles() -> tuple[Path, Path]:
    # Not ThatPhoto.app, which may be the user's copy of the bundle.
    application = Path.home() / "Applications/ThatPhoto Launcher.app"
    return application, Path.home() / f"Library/Services/{files.ACTION}.workflow"


def _workflow(script: str) -> dict[str, object]:
    """One "Run Shell Script" step. Input method 1 passes the files as arguments."""
    action = {
        "ActionBundlePath": "/System/Library/Automator/Run Shell Script.action",
        "ActionName": "Run Shell Script",
        "ActionParameters": {"COMMAND_STRING": script, "inputMethod": 1, "shell": "/bin/sh"},
        "AMAccepts": {"Container": "List", "Optional": True, "Types": ["com.apple.cocoa.string"]},
        "BundleIdentifier": "com.apple.RunShellScript",
        "Class Name": "RunShellScriptAction",
    }
    return {
        "AMDocumentVersion": "2",
        "actions": [{"action": action}],
        "workflowMetaData": {
            "serviceApplicationBundleID": "com.apple.finder",
            "serviceInputTypeIdentifier": "com.apple.Automator.fileSystemObject.image",
            "serviceOutputTypeIdentifier": "com.apple.Automator.nothing",
            "workflowTypeIdentifier": "com.apple.Automator.servicesMenu",
        },
    }
