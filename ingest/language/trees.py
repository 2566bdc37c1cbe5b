"""Head scores to dependency trees: one root a sentence, no cycle, no arc out of the sentence."""

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.intp]


def sentence_bounds(is_start: NDArray[np.bool_]) -> tuple[Positions, Positions]:
    """For each token, the first position of its sentence and the one after its last."""
    firsts = np.flatnonzero(is_start)
    lengths = np.diff(firsts, append=len(is_start))
    return np.repeat(firsts, lengths), np.repeat(firsts + lengths, lengths)


def ancestors(heads: Positions, longest: int) -> Positions:
    """Each token's root, or a token of the cycle that it hangs from."""
    for _ in range(longest.bit_length()):
        heads = heads[heads]
    return heads


def best_target(scores: NDArray[np.float32], low: Positions, high: Positions) -> Positions:
    """The best column of each row, from low up to but not including high."""
    best: Positions = scores.argmax(1)
    strays = np.flatnonzero((best < low) | (best >= high))
    columns = np.arange(scores.shape[1])
    allowed = (columns >= low[strays, None]) & (columns < high[strays, None])
    best[strays] = np.where(allowed, scores[strays], -np.inf).argmax(1)
    return best


def _best_of_each(groups: Positions, values: NDArray[np.float32]) -> Positions:
    order = np.lexsort((-values, groups))
    return order[np.diff(groups[order], prepend=-1) > 0]


def choose_heads(scores: NDArray[np.float32], is_start: NDArray[np.bool_]) -> Positions:
    """Heads for windows of one width, laid end to end. A root is its own head.

    Row i scores the tokens of its own window as the head of token i; its own column scores it as
    a root. Nearly all best heads already form trees, so only the others are looked at again.
    """
    count, width = scores.shape
    tokens = np.arange(count)
    base = tokens - tokens % width
    first, end = sentence_bounds(is_start)
    heads: Positions = base + best_target(scores, first - base, end - base)

    root_counts = np.bincount(first, weights=heads == tokens, minlength=count)[first]
    doubtful = np.flatnonzero((root_counts == 0) | ((root_counts > 1) & (heads == tokens)))
    if len(doubtful):
        rows, own = scores[doubtful], (np.arange(len(doubtful)), doubtful % width)
        as_root = rows[own]
        rows[own] = -np.inf
        others = best_target(rows, (first - base)[doubtful], (end - base)[doubtful])
        heads[doubtful] = base[doubtful] + others
        roots = doubtful[_best_of_each(first[doubtful], as_root - rows[own[0], others])]
        heads[roots] = roots

    while True:
        top = ancestors(heads, width)
        is_rooted = heads[top] == top
        if is_rooted.all():
            return heads
        # Break each cycle where joining the tree loses the least.
        looped = np.unique(top[~is_rooted])
        targets = base[looped, None] + np.arange(width)
        allowed = is_rooted[targets] & (first[targets] == first[looped, None])
        rows = np.where(allowed, scores[looped], -np.inf)
        gains = rows.max(1) - scores[looped, heads[looped] % width]
        chosen = _best_of_each(first[looped], gains)
        heads[looped[chosen]] = base[looped[chosen]] + rows[chosen].argmax(1)
