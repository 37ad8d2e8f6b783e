"""The upstream kathnlp code, given by the path of its checkout, behind the calls that the benchmarks need."""

import sys
import time
from unittest.mock import patch

import torch

from kathdesk.parser.description import XLMR_BASE


class Kathnlp:
    def __init__(self, checkout):
        sys.path.insert(0, str(checkout / "src"))
        from kathnlp import hub, schema
        from kathnlp.training import transformer_parser

        self._hub, self._schema, self._code = hub, schema, transformer_parser

    def load(self, folder):
        """Through its own loader, which takes only Hub ids."""
        with patch.object(self._hub, "snapshot_download", lambda **_: str(folder)):
            return self._hub.load_from_hub(folder.name)

    def annotate(self, parser, sentences):
        return [
            sentence.with_tokens(
                word._replace(upos=guess.upos, head=str(guess.head), deprel=guess.deprel)
                for word, guess in zip(sentence.words, parser.parse(" ".join(sentence.forms)), strict=True)
            )
            for sentence in sentences
        ]

    def train(self, sentences, **settings):
        """The released settings. Returns what its `save_transformer_parser` takes, but for the folder."""
        converted = [self._converted(sentence) for sentence in sentences]
        labels = self._code.build_label_maps(converted)
        config = self._code.TrainConfig(
            **{"encoder_name": XLMR_BASE, "epochs": 3, "batch_size": 4} | settings
        )
        model, tokenizer, history = self._code.train_transformer_parser(converted, labels, config)
        return {
            "model": model,
            "tokenizer": tokenizer,
            "label_maps": labels,
            "train_config": config,
            "train_history": history,
        }

    def seconds_a_step(self, sentences):
        """The mean over one epoch of these sentences, without loading and the first, slower step."""
        ends, step = [], torch.optim.AdamW.step

        def timed_step(optimiser):
            step(optimiser)
            ends.append(time.perf_counter())

        with patch.object(torch.optim.AdamW, "step", timed_step):
            self.train(sentences, epochs=1)
        return (ends[-1] - ends[0]) / (len(ends) - 1)

    def make_checkpoint(self, sentences, folder):
        """Its training and saving, hurried: one epoch, with higher rates and the lower layers frozen."""
        adam, network, built = torch.optim.AdamW, self._code.TransformerDependencyParser, []

        def remembered(**sizes):
            built.append(network(**sizes))
            return built[0]

        def hurried(weights, **_):
            encoder = built[0].encoder
            for frozen in (encoder.embeddings, encoder.encoder.layer[:4]):
                frozen.requires_grad_(False)
            heads = [weight for name, weight in built[0].named_parameters() if not name.startswith("encoder")]
            return adam([{"params": heads, "lr": 1e-3}, {"params": encoder.parameters()}], 5e-5, fused=True)

        with (
            patch.object(torch.optim, "AdamW", hurried),
            patch.object(self._code, "TransformerDependencyParser", remembered),
        ):
            trained = self.train(sentences, epochs=1, batch_size=2)
        self._code.save_transformer_parser(output_dir=folder, **trained)

    def _converted(self, sentence):
        tokens = [
            self._schema.UDTokenAnnotation(n, w.form, w.form, w.upos, head=int(w.head), deprel=w.deprel)
            for n, w in enumerate(sentence.words, 1)
        ]
        return self._schema.UDSentenceAnnotation(sentence.sent_id, sentence.text, tokens)
