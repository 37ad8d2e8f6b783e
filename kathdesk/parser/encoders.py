"""Pretrained transformers, read from and written to folders. `transformers` is slow to import."""

from pathlib import Path
from typing import Any

import torch

from kathdesk.errors import UserError
from kathdesk.parser.subwords import SubwordEncoder


def read_encoder(model: Path, tokenizer: Path, longest: int = 512, **changes: Any) -> SubwordEncoder:
    """`changes` overrule the encoder's configuration."""
    from transformers import AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    local = {"local_files_only": True, "trust_remote_code": False}
    transformer, report = AutoModel.from_pretrained(
        model, dtype=torch.float32, weights_only=True, output_loading_info=True, **local, **changes
    )
    if missing := sorted(name for name in report["missing_keys"] if not name.startswith("pooler.")):
        raise UserError(f"{model}: the encoder is damaged, and lacks the tensor {missing[0]}.")
    pieces = AutoTokenizer.from_pretrained(tokenizer, **local)
    special = (pieces.cls_token_id, pieces.sep_token_id, pieces.pad_token_id, pieces.unk_token_id)
    if None in special:
        raise UserError(f"{model}: kathdesk needs an encoder of the BERT or RoBERTa kind.")
    if not len(pieces.all_special_ids) + 1 < len(pieces) <= transformer.config.vocab_size:
        raise UserError(f"{tokenizer}: the tokenizer is missing, or belongs to another encoder.")
    return SubwordEncoder(transformer, pieces, longest)


def write_encoder(encoder: SubwordEncoder, model: Path, tokenizer: Path) -> None:
    encoder.transformer.save_pretrained(model)
    encoder.tokenizer.save_pretrained(tokenizer)
