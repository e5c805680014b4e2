"""A stand-in for a GPU: torch's CPU device, held to the rules that a real card enforces."""

import numpy as np
import torch
from torch.utils._pytree import tree_leaves

from models import devices, placement

FULL = "CUDA out of memory. Tried to allocate 96.00 MiB."
OLD = "CUDA error: no kernel image is available for execution on the device"
LACKING = "The operator 'aten::topk' is not currently implemented for the MPS device."
_INDEXING = ("__getitem__", "__setitem__")


class Card:
    """Counts the numbers that travel, and raises ``error`` where ``fails(name, arguments)``."""

    def __init__(self):
        self.fails, self.error = lambda name, arguments: False, FULL
        self.uploads, self.downloads, self.operations = [], [], []
        self.holds_a_model = False
        """A module's weights cannot be marked as being here, so then any tensor is accepted."""

    def breaks_at(self, operation, error=FULL):
        self.fails, self.error = lambda name, arguments: name == operation, error

    def check(self, name, arguments):
        self.operations.append(name)
        if self.fails(name, arguments):
            raise RuntimeError(self.error)


class OnCard(torch.Tensor):
    """Refuses float64, numpy, and operands that were left on the host."""

    card: Card

    @classmethod
    def __torch_function__(cls, function, types, arguments=(), options=None):
        name = getattr(function, "__name__", "")
        if name in ("numpy", "__array__"):
            raise TypeError("can't convert a tensor on the GPU to numpy")
        # An index may stay on the host.
        operands = arguments[:1] + arguments[2:] if name in _INDEXING else (arguments, options)
        for each in () if cls.card.holds_a_model else tree_leaves(operands):
            if type(each) in (torch.Tensor, np.ndarray) and each.ndim:
                raise RuntimeError(f"expected all tensors of {name} to be on the same device")
        with torch._C.DisableTorchFunctionSubclass():
            cls.card.check(name, arguments)
            if name == "cpu":
                cls.card.downloads.append(arguments[0].numel())
                return arguments[0].clone().as_subclass(torch.Tensor)
        result = super().__torch_function__(function, types, arguments, options or {})
        with torch._C.DisableTorchFunctionSubclass():
            if getattr(result, "dtype", None) == torch.float64:
                raise TypeError(f"{name} made float64, which MPS does not have")
        return result


def pretend(monkeypatch):
    """Makes the machine one with a CUDA card, for the fixture ``card``."""
    OnCard.card = card = Card()
    real_to = torch.Tensor.to

    def to(tensor, *arguments, **options):
        if not (arguments and str(arguments[0]) == "cuda"):
            return real_to(tensor, *arguments, **options)
        card.holds_a_model |= isinstance(tensor, torch.nn.Parameter)
        card.check("upload", [tensor])
        card.uploads.append(tuple(tensor.shape))
        moved = real_to(tensor, "cpu", *arguments[1:], **options).clone()
        assert moved.dtype != torch.float64
        return moved.as_subclass(OnCard)

    monkeypatch.setattr(torch.Tensor, "to", to)
    monkeypatch.setattr(devices, "_present", lambda device: device == "cuda")
    monkeypatch.setattr(devices, "_available", lambda device: device != "mps")
    devices.choose.cache_clear()
    placement.forget()
    yield card
    devices.choose.cache_clear()
    placement.forget()
