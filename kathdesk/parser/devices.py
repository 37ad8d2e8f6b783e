"""Where a model runs, and in which precision that is fastest."""

from functools import cache

import torch

from kathdesk.errors import UserError

CPU = torch.device("cpu")


def choose_device(name: str | None = None) -> torch.device:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name is None or name.lower() == "auto":
        return torch.device(next(kind for kind in present if present[kind]))
    if not present.get(name.lower()):
        choices = ", ".join(kind for kind in present if present[kind])
        raise UserError(f"This computer has no device “{name}”. It has: {choices}.")
    return torch.device(name.lower())


@cache
def leave_a_core() -> None:
    """For the window: torch's threads spin while they wait, and would keep it from the processor."""
    torch.set_num_threads(max(1, torch.get_num_threads() - 1))


def has_fast_bf16(device: torch.device) -> bool:
    """Emulated bf16 is several times slower than fp32, so only instructions made for it count."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    abilities = torch.cpu.get_capabilities()
    return device.type == "cpu" and bool(abilities.get("amx_bf16") or abilities.get("avx512_bf16"))


def is_out_of_memory(error: RuntimeError) -> bool:
    # MPS raises a plain RuntimeError.
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)


def move(network: torch.nn.Module, device: torch.device) -> None:
    """A network that does not fit on the GPU stays on the CPU."""
    try:
        network.to(device)
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        network.to(CPU)
