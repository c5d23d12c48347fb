"""The lip network in PyTorch, which only training needs. `cheilo.marking.lip_network` runs what `export` gives."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from cheilo.marking.lip_network import EXTENTS, SIZE
from cheilo.marking.shape_prior import LIP
from cheilo.marking.views import view_positions
from tests.marking.training.camera import example

BATCH = 32
_CELLS = SIZE // 4
_CENTRES = torch.tensor(view_positions(np.indices((_CELLS, _CELLS)).T.reshape(-1, 2), _CELLS).T, dtype=torch.float32)
# (planes in, planes out, stride)
_LAYERS = {"down2": (4, 32, 2), "down4": (32, 48, 2), "at4": (48, 48, 1), "down8": (48, 64, 2), "at8": (64, 64, 1)}
_LAYERS |= {"down16": (64, 96, 2), "at16": (96, 96, 1), "up8": (64, 64, 1), "up4": (48, 48, 1)}


class LipNetwork(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleDict(
            {
                name: nn.Sequential(
                    nn.Conv2d(given, made, 3, stride, 1, bias=False), nn.BatchNorm2d(made), nn.ReLU(True)
                )
                for name, (given, made, stride) in _LAYERS.items()
            }
        )
        self.from16, self.from8, self.votes = nn.Conv2d(96, 64, 1), nn.Conv2d(64, 48, 1), nn.Conv2d(48, 3 * len(LIP), 1)
        self.summary = nn.Conv2d(96, len(LIP) + 2 * len(EXTENTS), SIZE // 16)
        nn.init.zeros_(self.summary.weight)
        nn.init.constant_(self.summary.bias, -3)

    def forward(self, features):
        layer = self.layers
        quarter = layer.at4(layer.down4(layer.down2(features)))
        eighth = layer.at8(layer.down8(quarter))
        whole = layer.at16(layer.down16(eighth))
        eighth = layer.up8(eighth + functional.interpolate(self.from16(whole), scale_factor=2))
        quarter = layer.up4(quarter + functional.interpolate(self.from8(eighth), scale_factor=2))
        return self.votes(quarter), self.summary(functional.dropout(whole, 0.15, self.training)).flatten(1)


def train(examples, steps, rng):
    """A network fitted to (pixels, points, extents) examples."""
    torch.manual_seed(int(rng.integers(2**31)))
    torch.set_num_threads(1)
    network = LipNetwork().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps, pct_start=0.1, anneal_strategy="linear"
    )
    losses = []
    for step in range(1, steps + 1):
        batch = [example(rng, *examples[index]) for index in rng.integers(len(examples), size=BATCH)]
        features, places, extents = (torch.from_numpy(np.stack(each)) for each in zip(*batch, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
            votes, summary = network(features.permute(0, 3, 1, 2))
        loss, *progress = _loss(votes.float(), summary.float(), places, extents)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append([each.item() for each in progress])
        if step % (steps // 10) == 0:
            print(
                "step {}: miss {:.4f} of the view, extent loss {:.3f}".format(step, *np.mean(losses[-100:], 0)),
                flush=True,
            )
    return network.eval()


def export(network):
    """The weights as matrices, with batch normalisation folded in."""
    convolutions = {name: nn.utils.fuse_conv_bn_eval(*layer[:2]) for name, layer in network.layers.items()}
    convolutions |= {name: getattr(network, name) for name in ("from16", "from8", "votes", "summary")}
    arrays = {}
    for name, convolution in convolutions.items():
        arrays[name] = convolution.weight.detach().permute(2, 3, 1, 0).flatten(0, 2).numpy().astype(np.float16)
        arrays[f"{name}_bias"] = convolution.bias.detach().numpy()
    return arrays


def _loss(votes, summary, places, extents):
    votes = votes.reshape(len(votes), 3, len(LIP), -1)
    shares = votes[:, 0].log_softmax(-1)
    ballots = _CENTRES[:, None] + votes[:, 1:] / _CELLS
    truth = places.transpose(1, 2)
    miss = ((shares.exp()[:, None] * ballots).sum(-1) - truth).norm(dim=1)
    nearby = (1 - (_CENTRES[:, None] - truth[..., None]).abs() * _CELLS).clamp(0).prod(1)
    log_error = summary[:, : len(LIP)]
    # For a round Gaussian error the mean miss is 1.25 standard errors.
    calibration = (miss.detach() / 1.25 * (-log_error).exp() + log_error).mean()
    logits = summary[:, len(LIP) :].reshape(-1, len(EXTENTS))
    extent_loss = functional.cross_entropy(logits, extents.flatten(), label_smoothing=0.02)
    loss = 40 * miss.mean() - 0.5 * (nearby * shares).sum(-1).mean() + 0.7 * extent_loss + 0.3 * calibration
    return loss, miss.mean(), extent_loss
