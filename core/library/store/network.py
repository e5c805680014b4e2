"""Tells whether a folder is on a network share."""

import os

import psutil

_SYSTEMS = ("nfs", "cifs", "smb", "afp", "9p", "fuse.", "webdav", "davfs", "afs", "ceph", "vboxsf")


def is_shared(folder: str, or_below: bool = False) -> bool:
    """With ``or_below``, also if a share is mounted inside it."""
    path = os.path.join(folder, "")
    mounts = {os.path.join(m.mountpoint, ""): m for m in psutil.disk_partitions(all=True)}
    around = sorted(filter(path.startswith, mounts), key=len)[-1:]
    below = [point for point in mounts if or_below and point.startswith(path)]
    return folder.startswith("\\\\") or any(
        mount.fstype.startswith(_SYSTEMS) or "remote" in mount.opts.split(",")
        for mount in map(mounts.__getitem__, around + below)
    )
