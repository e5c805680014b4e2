"""CAST's exact scores, beside transforming every vector:

python tests/benchmarks/cast_scoring.py [PHOTOS [cuda | mps | cpu]]
"""

import sys
import timeit

import numpy as np

from models.cast.transform import Transform, columns, cosines
from models.encoders.base import unit

count = int(sys.argv[1]) if sys.argv[1:] else 100_000
random = np.random.default_rng(0)
a, b, [query], photos = (unit(random.standard_normal((n, 768), "f")) for n in (8, 8, 1, count))
transform = Transform(a.T, b.T, 0.2)
ways = {
    "without building vectors": lambda: transform.scores(query, photos),
    "transforming every vector": lambda: transform.apply(photos) @ transform.apply(query),
}
for name, way in ways.items():
    print(f"{name}: {np.median(timeit.repeat(way, number=1, repeat=7)) * 1000:.0f} ms")
print(f"largest difference: {np.ptp([way() for way in ways.values()], axis=0).max():.1e}")

if sys.argv[2:]:
    import torch

    photos, a, b, query = (torch.tensor(x, device=sys.argv[2]) for x in (photos, a.T, b.T, query))

    def best():
        """Fetching the result waits for the device."""
        return cosines(photos @ columns(a, b, 0.2, query, torch)).topk(100).indices.cpu()

    seconds = np.median(timeit.repeat(best, number=1, repeat=7))
    print(f"in torch on {sys.argv[2]}, with the choice of the best: {seconds * 1000:.1f} ms")
