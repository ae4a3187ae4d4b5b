"""Fine-tune the encoder. A run that is stopped carries on from its last checkpoint."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from cpm_graph.appraisal.learned.weights import Weights
from cpm_graph.errors import InputError
from cpm_graph.models.local.tokens import Tokenize
from evals.corpus.examples import Example
from evals.train.network import Network, Outputs
from evals.train.packing import Pack, pack
from evals.train.targets import Felt, loss_of, ratings_of

Talk = list[Example]
_BATCH = 8
_ADAPTER_RATE, _HEAD_RATE = 1e-3, 6e-5
_FURTHER = 0.5  # of those rates, when it starts from trained weights
_WARM_UP_STEPS, _COOLING_SHARE = 20, 0.7
_STARTING_TALKS = 120
_SAVE_EVERY_SECONDS = 120


class Plan(NamedTuple):
    epochs: int
    layers: int
    seed: int
    start: Weights | None


@dataclass
class Reader:
    """Puts talks through the network, and keeps the states below its adapters."""

    network: Network
    tokenize: Tokenize

    def __post_init__(self) -> None:
        self._lower: dict[int, Tensor] = {}

    def inputs(self, talks: Sequence[Talk], varied: bool) -> tuple[Tensor, Pack]:
        for talk in talks:
            if id(talk) not in self._lower:
                self._lower[id(talk)] = self.network.lower(pack([talk], self.tokenize, varied))
        return torch.cat([self._lower[id(t)] for t in talks]), pack(talks, self.tokenize, varied)

    @torch.no_grad()
    def read(self, talks: Sequence[Talk]) -> Outputs:
        outputs = [self.network(*self.inputs([talk], varied=False)) for talk in talks]
        return Outputs(*map(torch.cat, zip(*outputs, strict=True)))

    @torch.no_grad()
    def start_heads(self, talks: Sequence[Talk]) -> None:
        heads, features = self.network.heads, []
        for talk in talks:
            lower, packed = self.inputs([talk], varied=True)
            features.append(heads.features(*self.network.upper(lower, packed), packed))
        examples = [example for talk in talks for example in talk]
        heads.start_from(torch.cat(features), ratings_of(examples), Felt.of(examples).steps)


def _batches(talks: Sequence[Talk], epochs: int, seed: int) -> Iterator[list[int]]:
    chance = random.Random(seed)
    for _ in range(epochs):
        batch: list[int] = []
        for number in chance.sample(range(len(talks)), len(talks)):
            batch.append(number)
            if sum(len(talks[n]) for n in batch) >= _BATCH:
                yield batch
                batch = []
        if batch:
            yield batch


def fine_tune(reader: Reader, talks: Sequence[Talk], plan: Plan, checkpoint: Path) -> Tensor:
    """Gives each example's ratings, as last read before the network learned from them."""
    network, batches = reader.network, list(_batches(talks, plan.epochs, plan.seed))
    labels = [(e.line.text, e.ratings, e.steps) for talk in talks for e in talk]
    settings = [plan.epochs, plan.layers, plan.seed, *([plan.start.digest] if plan.start else [])]
    run = sha256(ascii((labels, *settings)).encode()).hexdigest()
    adapters = [weight for weight in network.body.parameters() if weight.requires_grad]
    groups = [
        {"params": adapters, "lr": _ADAPTER_RATE},
        {"params": list(network.heads.parameters()), "lr": _HEAD_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    read: dict[int, Tensor] = {}
    done = 0
    if checkpoint.exists():
        kept = torch.load(checkpoint)
        if kept["run"] != run:
            raise InputError(
                f"{checkpoint} is of other data or settings. Delete it to start again."
            )
        network.load_state_dict(kept["network"], strict=False)
        optimiser.load_state_dict(kept["optimiser"])
        done, read = kept["done"], kept["read"]
        print(f"Carrying on from step {done}.")
    elif plan.start:
        network.start_from(plan.start)
    else:
        first = random.Random(plan.seed).sample(talks, min(len(talks), _STARTING_TALKS))
        reader.start_heads(first)

    saved, losses, seen = time.monotonic(), 0.0, 0
    for step, batch in enumerate(batches[done:], start=done + 1):
        left = (len(batches) - step + 1) / (_COOLING_SHARE * len(batches))
        for group, rate in zip(optimiser.param_groups, (_ADAPTER_RATE, _HEAD_RATE), strict=True):
            group["lr"] = (
                rate * (_FURTHER if plan.start else 1) * min(step / _WARM_UP_STEPS, 1, left)
            )
        lower, packed = reader.inputs([talks[n] for n in batch], varied=True)
        outputs = network(lower, packed)
        loss = loss_of(outputs, packed.asked)
        (loss / (2 * _BATCH)).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(adapters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        parts = outputs.ratings.detach().split([len(talks[n]) for n in batch])
        read.update(zip(batch, parts, strict=True))
        losses, seen = losses + loss.item(), seen + len(packed.asked)
        if time.monotonic() - saved > _SAVE_EVERY_SECONDS or step == len(batches):
            state = {"network": network.learned(), "optimiser": optimiser.state_dict()}
            torch.save({"run": run, "done": step, "read": read, **state}, f"{checkpoint}.partial")
            Path(f"{checkpoint}.partial").replace(checkpoint)
            print(f"Step {step} of {len(batches)}: loss {losses / seen:.3f}", flush=True)
            saved, losses, seen = time.monotonic(), 0.0, 0
    return torch.cat([read[number] for number in range(len(talks))])
