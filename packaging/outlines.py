"""Makes the map's outlines from Natural Earth: python packaging/outlines.py FOLDER

FOLDER holds Natural Earth's 1:50m shapefiles, at any depth. The shipped file was made from those
in conda-forge's cartopy_offlinedata 0.25.0.
"""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from desktop_app.ui.photos.map_outlines import FILE, STEPS

ROOT = Path(__file__).resolve().parents[1]
LAYERS = {
    "land": "ne_50m_land.shp",
    "lakes": "ne_50m_lakes.shp",
    "borders": "ne_50m_admin_0_boundary_lines_land.shp",
}


def lines(shapefile: bytes) -> Iterator[np.ndarray]:
    """Each ring or line, as rows of longitude and latitude."""
    at = 100
    while at < len(shapefile):
        [words] = struct.unpack_from(">i", shapefile, at + 4)
        record, at = shapefile[at + 8 : at + 8 + 2 * words], at + 8 + 2 * words
        if any(record[:4]):  # Type 0 has no shape.
            parts, points = struct.unpack_from("<2i", record, 36)
            starts = np.frombuffer(record, "<i4", parts, 44)
            degrees = np.frombuffer(record, "<f8", 2 * points, 44 + 4 * parts).reshape(-1, 2)
            yield from np.split(degrees, starts[1:])


def write(folder: Path, target: Path) -> None:
    arrays = {}
    for layer, name in LAYERS.items():
        [source] = folder.rglob(name)
        found = list(lines(source.read_bytes()))
        points = np.round(np.concatenate(found) * STEPS).astype(np.int32)
        arrays[layer] = np.diff(points, axis=0, prepend=0).T.astype(np.int32, order="C")
        arrays[f"{layer}_lengths"] = np.array(list(map(len, found)), np.int32)
    np.savez_compressed(target, allow_pickle=False, **arrays)


if __name__ == "__main__":
    write(Path(sys.argv[1]), ROOT / "resources" / FILE)
