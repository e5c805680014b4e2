"""Fits the probes to labelled photos, starting from the prompts and held close to them."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from models.traits.probes import Probes

_WEIGHT_PENALTY, _BIAS_PENALTY, _NEAR_PENALTY = 0.17, 10.0, 1.0
# An option whose cosine is higher by this is e times as likely to be picked.
_NEAR_TEMPERATURE = 0.06


def fit(prompts: Probes, vectors: np.ndarray, labels: np.ndarray, cosines: np.ndarray) -> Probes:
    """``cosines`` are those between the meanings of each photo's captions and of each option."""
    arrays = (*_chances(prompts, vectors, labels), *_nearness(prompts, vectors, cosines))
    return Probes(*(array.astype(np.float32) for array in arrays))


def _nearness(
    prompts: Probes, vectors: np.ndarray, cosines: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A ridge regression of what the prompts leave unexplained."""
    centre, wanted = vectors.mean(axis=0), cosines / _NEAR_TEMPERATURE
    centred = vectors - centre
    left = wanted - wanted.mean(axis=0) - centred @ prompts.near_weights
    ridge = centred.T @ centred + _NEAR_PENALTY * np.eye(len(centre))
    weights = prompts.near_weights + np.linalg.solve(ridge, centred.T @ left)
    return weights, wanted.mean(axis=0) - centre @ weights


def _chances(
    prompts: Probes, vectors: np.ndarray, labels: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """``labels`` has a row for each photo and a column for each option, from 0 to 1.

    An option's log odds are a·p + b + D·x + c, where p is its prompt's. All options share a and b.
    Its own D and c are penalised, so one that no label mentions stays with its prompt.
    """
    centre = vectors.mean(axis=0)
    centred = (vectors - centre).astype(np.float32)
    leads = (vectors @ prompts.weights).astype(np.float32)
    labels = labels.astype(np.float32)
    shape = prompts.weights.shape
    # In these units the loss curves about equally along every parameter, so few steps are needed.
    units = np.concatenate([[0.01, 0.01], np.full(shape[1], 0.1), np.full(np.prod(shape), 2.0)])

    def parts(flat: np.ndarray) -> tuple[float, float, np.ndarray, np.ndarray]:
        flat = (flat * units).astype(np.float32)
        return 1 + flat[0], flat[1], flat[2 : 2 + shape[1]], flat[2 + shape[1] :].reshape(shape)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        a, b, c, d = parts(flat)
        logits = a * leads + (prompts.biases + b + c) + centred @ d
        errors = expit(logits) - labels
        total = (np.logaddexp(0, logits) - labels * logits).sum(dtype=float)
        total += (_BIAS_PENALTY * (c * c).sum() + _WEIGHT_PENALTY * (d * d).sum(dtype=float)) / 2
        slopes = (
            [(errors * leads).sum(dtype=float), errors.sum(dtype=float)],
            errors.sum(axis=0) + _BIAS_PENALTY * c,
            (centred.T @ errors + _WEIGHT_PENALTY * d).ravel(),
        )
        return total, np.concatenate(slopes) * units

    found = minimize(loss, np.zeros(len(units)), jac=True, method="L-BFGS-B", tol=1e-6)
    a, b, c, d = parts(found.x)
    return a * prompts.weights + d, prompts.biases + b + c - centre @ d
