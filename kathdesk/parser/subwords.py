"""Word vectors from a pretrained transformer. A sentence too long for it is read in overlapping windows."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from kathdesk.parser.devices import has_fast_bf16

Forms = Sequence[Sequence[str]]


class Window(NamedTuple):
    """The words that the transformer reads together, and those of them whose vectors are used."""

    read: range
    kept: range


def windows(sizes: Sequence[int], room: int) -> Iterator[Window]:
    """Each word, given its number of subwords, is kept exactly once, with context on both sides."""
    offsets = [0, *accumulate(sizes)]
    done = 0
    while done < len(sizes):
        start = done
        while start and offsets[done + 1] - offsets[start - 1] <= room // 4:
            start -= 1
        end = done + 1
        while end < len(sizes) and offsets[end + 1] - offsets[start] <= room:
            end += 1
        last = end
        while end < len(sizes) and last > done + 1 and offsets[end] - offsets[last - 1] <= room // 4:
            last -= 1
        yield Window(range(start, end), range(done, last))
        done = last


class SubwordEncoder(nn.Module):
    def __init__(self, transformer: Any, tokenizer: Any, longest: int) -> None:
        super().__init__()
        self.transformer = transformer
        self.tokenizer = tokenizer
        self.width: int = transformer.config.hidden_size
        # Keep to fp32, even where fewer bits are faster.
        self.exact = False
        self._room = min(longest, transformer.config.max_position_embeddings - 2) - 2
        self._pieces: dict[str, list[int]] = {}

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        if new := list(set(words).difference(self._pieces)):
            found = self.tokenizer(
                [[word] for word in new],
                is_split_into_words=True,
                add_special_tokens=False,
                split_special_tokens=True,
                truncation=True,
                max_length=self._room // 2,
            )["input_ids"]
            # A word of invisible characters has no pieces, and still needs a vector.
            self._pieces.update(
                zip(new, (ids or [self.tokenizer.unk_token_id] for ids in found), strict=True)
            )
        return [self._pieces[word] for word in words]

    def forward(self, sentences: Forms) -> Tensor:
        """[word, first or last subword, width], for the words of all the sentences in turn."""
        rows: list[list[int]] = []
        places: list[tuple[int, int, int]] = []
        for forms in sentences:
            pieces = self.pieces(forms)
            for window in windows([len(ids) for ids in pieces], self._room):
                offset = 1
                for word in window.read:
                    if word in window.kept:
                        places.append((len(rows), offset, offset + len(pieces[word]) - 1))
                    offset += len(pieces[word])
                inner = chain.from_iterable(pieces[word] for word in window.read)
                rows.append([self.tokenizer.cls_token_id, *inner, self.tokenizer.sep_token_id])
        device, longest = self.transformer.device, max(map(len, rows))
        padding = [self.tokenizer.pad_token_id]
        ids = torch.tensor([row + padding * (longest - len(row)) for row in rows], device=device)
        with torch.autocast(device.type, torch.bfloat16, enabled=not self.exact and has_fast_bf16(device)):
            states = self.transformer(input_ids=ids, attention_mask=ids != padding[0]).last_hidden_state
        index = torch.tensor(places, device=device)
        vectors: Tensor = states[index[:, :1], index[:, 1:]].float()
        return vectors
