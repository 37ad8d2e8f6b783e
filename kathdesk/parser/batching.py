"""Sentences of like length go together, so that little work is spent on padding."""

from collections.abc import Sequence


def batches_by_size(sizes: Sequence[float], budget: int) -> list[list[int]]:
    """Indices into `sizes`. Padded, each batch is within the budget, or is one sentence."""
    batches: list[list[int]] = []
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        if batches and sizes[index] * (len(batches[-1]) + 1) <= budget:
            batches[-1].append(index)
        else:
            batches.append([index])
    return batches
