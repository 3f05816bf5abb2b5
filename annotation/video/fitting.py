"""What the fits of all networks share: the loop, the layers, and writing the result."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

Example = tuple[NDArray[Any], ...]
MIXED_BATCHES = 16  # examples from one scene are alike, so this many batches are shuffled together


def convolution(
    inputs: int, outputs: int, stride: int | tuple[int, int] = 1, kernel: tuple[int, int] = (3, 3), **options: Any
) -> nn.Module:
    layer = nn.Conv2d(inputs, outputs, kernel, stride, bias=False, **({"padding": 1} | options))
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def fit(
    network: nn.Module, loss: Callable[..., Tensor], batches: Iterator[list[Tensor]], steps: int, rate: float
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    losses = []
    for step, batch in zip(range(1, steps + 1), batches, strict=False):
        optimiser.zero_grad()
        (cost := loss(*batch)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        losses.append(cost.item())
        if step % 200 == 0:
            print(f"Step {step} of {steps}: loss {np.mean(losses[-200:]):.4f}", flush=True)


def batched(examples: Iterator[Example], size: int, rng: Random) -> Iterator[list[Tensor]]:
    while True:
        mixed = [next(examples) for _ in range(size * MIXED_BATCHES)]
        rng.shuffle(mixed)
        for first in range(0, len(mixed), size):
            yield stacked(mixed[first : first + size])


def stacked(batch: Sequence[Example]) -> list[Tensor]:
    return [torch.from_numpy(np.stack(column)) for column in zip(*batch, strict=True)]


def export(network: nn.Module, inputs: Sequence[Tensor], free_axes: Sequence[Sequence[int]], path: Path) -> None:
    """The weights are stored at half precision, which halves the file and changes no reading."""
    names = [f"input_{number}" for number in range(len(inputs))]
    axes = {name: {axis: f"{name}_{axis}" for axis in free} for name, free in zip(names, free_axes, strict=True)}
    torch.onnx.export(network.eval(), tuple(inputs), path, input_names=names, dynamic_axes=axes, dynamo=False)
    model = onnx.load(path)
    for weights in model.graph.initializer:
        if weights.data_type == onnx.TensorProto.FLOAT:
            name, half = weights.name, onnx.numpy_helper.to_array(weights).astype(np.float16)
            weights.CopyFrom(onnx.numpy_helper.from_array(half, f"{name}.half"))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)
