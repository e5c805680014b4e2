"""Fits the classifier of messages, in seconds on a CPU."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import torch

from models.acts.classifier import Classifier, features, strength

_FEWEST_USES = 2
_LONGEST_FEATURE = 24


def fit(examples: Sequence[tuple[str, str, float]], penalty: float = 0.1) -> Classifier:
    """Each example is a label, a message and its weight in the loss."""
    labels = sorted({label for label, _, _ in examples})
    found = [sorted(features(text)) for _, text, _ in examples]
    uses = Counter(feature for each in found for feature in each)
    common = (
        f for f, n in uses.items() if n >= _FEWEST_USES and len(f.encode()) <= _LONGEST_FEATURE
    )
    known = sorted(common, key=str.encode)
    row_of = {feature: row for row, feature in enumerate(known)}
    found = [[feature for feature in each if feature in row_of] for each in found]
    rows = torch.tensor([row_of[feature] for each in found for feature in each])
    values = torch.tensor([strength(feature) for each in found for feature in each])
    starts = torch.tensor([0, *accumulate(map(len, found[:-1]))])
    targets = torch.tensor([labels.index(label) for label, _, _ in examples])
    shares = torch.tensor([weight for _, _, weight in examples])
    weights = torch.zeros(len(known), len(labels), requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights], max_iter=120, history_size=10, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.nn.functional.embedding_bag(
            rows, weights, starts, mode="sum", per_sample_weights=values
        )
        errors = torch.nn.functional.cross_entropy(scores, targets, reduction="none")
        total = errors @ shares + penalty * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    keys = np.array([feature.encode() for feature in known])
    return Classifier(np.array(labels), keys, weights.detach().numpy().astype(np.float16))
