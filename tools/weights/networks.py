"""The two networks, and the way both are taught. Each takes RGB bytes, as a picture holds them."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from pegboard.sight.channels import Finds, Reads
from pegboard.sight.indices import CROP


def _layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """Finds indices in a picture whose sides are multiples of 32."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 48, 2), _layer(48, 48))
        self.middle = nn.Sequential(_layer(48, 64, 2), _layer(64, 64))
        self.far = nn.Sequential(_layer(64, 64, 2), _layer(64, 64), _layer(64, 64))
        self.back_to_middle = _layer(64, 48)
        self.back_to_near = nn.Sequential(_layer(48, 48), _layer(48, 48, kernel=1))
        self.answer = nn.Conv2d(48, Finds.COUNT, 1)
        self.doubled = nn.Upsample(scale_factor=2)
        with torch.no_grad():
            self.answer.bias.copy_(torch.tensor([-4, 0, 0, 0, 0, 0, 1.1, 1.5]))

    def forward(self, pixels: Tensor) -> Tensor:
        # The square root brings a dim picture's contrast nearer to a bright one's.
        near = self.near((pixels.permute(0, 3, 1, 2).float() + 4).sqrt() / 4 - 2.5)
        middle = self.middle(near)
        middle = self.back_to_middle(middle + self.doubled(self.far(middle)))
        return self.answer(self.back_to_near(near + self.doubled(middle)))


class Namer(nn.Module):
    """Names the index in each upright crop, or says that there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_layer(3, 16), _layer(16, 32, 2), _layer(32, 32)),
            *(_layer(32, 64, 2), _layer(64, 64), _layer(64, 80, 2), _layer(80, 80)),
            *(nn.Flatten(), nn.Linear(80 * 4 * 6, 192, bias=False), nn.BatchNorm1d(192), nn.ReLU()),
            nn.Linear(192, Reads.COUNT),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        crops = pixels.permute(0, 3, 1, 2).float()
        crops = crops - crops.mean((2, 3), keepdim=True) * 0.5 - crops.mean((1, 2, 3), keepdim=True) * 0.5
        return self.layers(crops / (crops.abs().mean((1, 2, 3), keepdim=True) + 3))


def teach(network: nn.Module, steps: int, rate: float, next_losses: Callable[[], dict[str, Tensor]]) -> None:
    network.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.06, anneal_strategy="linear"
    )
    recent: dict[str, float] = {}
    for step in range(1, steps + 1):
        losses = next_losses()
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        recent = {name: recent.get(name, 0) + loss.item() / 200 for name, loss in losses.items()}
        if step % 200 == 0:
            report = ", ".join(f"{name} {loss:.3f}" for name, loss in recent.items())
            print(f"{time.process_time() / 60:.1f} min, step {step} of {steps}: {report}", flush=True)
            recent = {}
    network.eval()


def export(network: nn.Module, path: Path) -> None:
    finds = isinstance(network, Finder)
    torch.onnx.export(
        network,
        (torch.zeros((1, 64, 64, 3) if finds else (1, CROP[1], CROP[0], 3), dtype=torch.uint8),),
        path,
        input_names=["pixels"],
        output_names=["answers"],
        dynamic_axes={"pixels": {1: "height", 2: "width"} if finds else {0: "crops"}},
        opset_version=17,
        dynamo=False,
    )
