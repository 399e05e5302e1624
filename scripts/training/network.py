"""The network that reads a square. `src/scan/network.rs` runs the same one."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

# Each convolution's channels, and whether it is followed by halving the side.
CONVOLUTIONS = [(16, True), (32, True), (48, False), (48, True), (64, True)]
HIDDEN = 128
# The outputs: no digit and 1 to 9; printed and handwritten; 0 to 3 quarter turns and no digit.
HEADS = [10, 2, 5]


def normalised(patches: Tensor) -> Tensor:
    """Grey patches with 0 for paper and nearly 1 for ink, be it dark or light."""
    middle = patches[:, 6:26, 6:26].flatten(1).float()
    paper = middle.median(1, keepdim=True).values
    offsets = middle - paper
    polarity = torch.where((offsets**3).sum(1, keepdim=True) > 0, 1, -1)
    gain = polarity / ((offsets * polarity).amax(1, keepdim=True) + 12)
    ink = (patches - paper[:, None]) * gain[:, None]
    return ink.clamp(-1, 2)[:, None].contiguous(memory_format=torch.channels_last)


def build() -> nn.Sequential:
    """An untrained network."""
    network = nn.Sequential()
    inputs = 1
    for outputs, halves in CONVOLUTIONS:
        network.append(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False))
        if halves:
            network.append(nn.MaxPool2d(2))
        network.append(nn.BatchNorm2d(outputs)).append(nn.ReLU(inplace=True))
        inputs = outputs
    # The last four pixels become one, which is what a dense layer does.
    network.append(nn.Conv2d(inputs, HIDDEN, 2, bias=False))
    network.append(nn.BatchNorm2d(HIDDEN)).append(nn.ReLU(inplace=True))
    network.append(nn.Conv2d(HIDDEN, sum(HEADS), 1)).append(nn.Flatten())
    # This layout trains about twice as fast on a processor.
    for weight in network.parameters():
        if weight.dim() == 4:
            weight.data = weight.data.to(memory_format=torch.channels_last)
    return network


def fused(network: nn.Sequential) -> Iterator[nn.Conv2d]:
    """The convolutions, each with its batch normalisation folded in."""
    convolutions = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    for convolution, norm in zip(convolutions[:-1], norms, strict=True):
        # Only a positive factor can move to before the pooling.
        if norm.weight.min() <= 0:
            raise ValueError("a batch normalisation has a factor below zero")
        yield fuse_conv_bn_eval(convolution, norm)
    yield convolutions[-1]


def serialised(network: nn.Sequential) -> bytes:
    """For each layer: scales and biases as f32, then i8 by row, column, input and output."""
    parts = []
    for layer in fused(network.eval()):
        weight, bias = (parameter.detach() for parameter in layer.parameters())
        scale = weight.abs().amax((1, 2, 3)) / 127
        steps = (weight.permute(2, 3, 1, 0) / scale).round().to(torch.int8)
        parts += [part.numpy().tobytes() for part in (scale, bias, steps)]
    return b"".join(parts)
