"""P-values by resampling, for all modules at once."""

import numpy as np
from scipy import sparse
from scipy.special import gammaincc

from analysis.word_matrix import Doubles, Indices

_DRAWS = 1999
_ROUNDING = 1e-9
_MIN_SKEW = 0.1


def flipped_p_values(evidence: Doubles, *, inflation: float = 1) -> Doubles:
    """Whether independent units agree, by turning the evidence of whole units round at random.

    `evidence` is units by contrasts by modules, each as likely to be negative as positive where
    there is no effect. Units may differ in size and spread (Hemerik, Goeman and Finos, 2020).
    `inflation` makes up for variance lost in centring the evidence.
    """
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (_DRAWS, len(evidence)))
    chance = np.zeros((_DRAWS, evidence.shape[2]))
    for contrast in evidence.swapaxes(0, 1):
        chance += (signs @ contrast) ** 2
    p_values = _tail((evidence.sum(0) ** 2).sum(0), inflation * chance)
    return np.maximum(p_values, 0.5 ** (len(evidence) - 1))


def permuted_p_values(contrasts: Doubles, values: Doubles, strata: Indices) -> Doubles:
    """Whether `values` (works by modules) follow `contrasts`, by shuffling works within strata."""
    order = np.argsort(strata, kind="stable")
    design, values = sparse.csr_array(contrasts[order].T), values[order]
    keys = strata[order] + np.random.default_rng(0).random((_DRAWS, len(order)))
    chance = np.array([((design @ values[rows]) ** 2).sum(0) for rows in keys.argsort(1)])
    return _tail(((design @ values) ** 2).sum(0), chance)


def _tail(observed: Doubles, chance: Doubles) -> Doubles:
    """The share of draws as extreme; past the last draw, the tail of a gamma fitted to them.

    Counting alone could not give a p-value small enough to survive correction for many tests.
    """
    reached = (chance >= observed * (1 - _ROUNDING) - _ROUNDING).sum(0)
    p_values: Doubles = (reached + 1) / (len(chance) + 1)
    beyond = np.flatnonzero((reached == 0) & (chance.std(0) > _ROUNDING))
    draws = chance[:, beyond]
    mean, deviation = draws.mean(0), draws.std(0)
    skew = (((draws - mean) / deviation) ** 3).mean(0).clip(_MIN_SKEW)
    shape = 4 / skew**2
    fitted = gammaincc(shape, shape + np.sqrt(shape) * (observed[beyond] - mean) / deviation)
    p_values[beyond] = np.minimum(p_values[beyond], fitted)
    return p_values
