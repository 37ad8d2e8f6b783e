"""An encoder's linear layers in 8 bits, which processors without bf16 multiply about twice as fast."""

import warnings

import torch
from torch import Tensor, nn

from kathdesk.parser.network import Scorer

# Weights get 7 bits, so that AVX2 cannot overflow when it adds two products.
_WEIGHT_LEVELS = 63
# Any Greek shows which channels are huge.
_TYPICAL_TEXT = (
    "Ὁ δήμαρχος τῆς νήσου , ἀφοῦ ἀνέγνωσε τάς 12 ἀναφοράς τῶν ἁλιέων , διέταξε νά καθαρισθῆ ὁ λιμήν .",
    "Διατί δέν ἦλθες χθές εἰς τήν οἰκίαν μας , ὅπου σέ ἐπεριμέναμεν ὅλοι μέχρι βαθείας νυκτός ;",
    "Τα βιβλία ( άρθρον 7 ) τηρούνται υπό του Γραμματέως και θεωρούνται κατ' έτος , ως ο νόμος ορίζει .",
)


class Int8Linear(nn.Module):
    """A few channels of a transformer are huge. Centring and scaling keeps them from using up the bits."""

    def __init__(self, layer: nn.Linear, typical: Tensor) -> None:
        super().__init__()
        centre, spread = typical.mean(0), typical.std(0)
        spread = spread.clamp_min(spread.median()).clamp_min(1e-6) ** 0.4
        self._narrowing, self._shift, self._bias = 1 / spread, -centre / spread, layer(centre)
        weight = layer.weight * spread
        steps = (weight.abs().amax(1) / _WEIGHT_LEVELS).clamp_min(1e-12)
        with warnings.catch_warnings(action="ignore"):
            rounded = torch.quantize_per_channel(
                weight, steps, torch.zeros_like(steps).long(), 0, torch.qint8
            )
        self._row_sums = rounded.dequantize().sum(1)
        self._packed = torch.ops.quantized.linear_prepack(rounded, None)

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = torch.addcmul(self._shift, inputs, self._narrowing)
        # Each subword has its own range, so that a sentence's answer does not depend on its batch.
        low = inputs.amin(-1, keepdim=True)
        span = (inputs.amax(-1, keepdim=True) - low).clamp_min(1e-6)
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        outputs: Tensor = multiply(inputs.sub_(low).div_(span), 1 / 255, 0, self._packed)
        return torch.addcmul(self._bias, outputs, span, out=outputs).addcmul_(low, self._row_sums)


@torch.no_grad()
def quantise(network: Scorer) -> None:
    """Afterwards the network can parse on the CPU, but not learn or be saved."""
    if network.subwords is None or torch.backends.quantized.engine not in ("x86", "fbgemm"):
        return
    transformer = network.subwords.transformer
    layers = {layer: name for name, layer in transformer.named_modules() if isinstance(layer, nn.Linear)}
    typical: dict[nn.Module, Tensor] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        typical[layer] = inputs[0].flatten(0, -2)

    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    network.encode([" ".join(_TYPICAL_TEXT).split()])
    for hook, (layer, name) in zip(hooks, layers.items(), strict=True):
        hook.remove()
        if len(typical.get(layer, ())) > 1:
            transformer.set_submodule(name, Int8Linear(layer, typical[layer]))
