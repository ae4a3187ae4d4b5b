"""DeBERTa with LoRA adapters and our heads, in PyTorch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.helpers import disable_input_dtype_casting
from torch import Tensor, nn
from transformers import AutoModel

from cpm_graph.appraisal.learned.weights import Weights
from cpm_graph.domain.appraisal import ACTS
from cpm_graph.domain.lexicon import nouns
from cpm_graph.errors import InputError
from cpm_graph.models.local.tokens import LAYERS, MIDDLE_LAYER
from evals.corpus.format import SHORT_NAMES
from evals.train.packing import Pack

CHECK_NAMES = tuple(SHORT_NAMES.values())
_RANK = 16
_HEAD_WIDTH = 64
_HIDDEN = 128
_RIDGE = 0.5


class Outputs(NamedTuple):
    """`steps` is a direct guess that helps training, and that the product never uses."""

    ratings: Tensor
    log_spreads: Tensor
    acts: Tensor
    steps: Tensor
    words: Tensor
    goals: Tensor


class Heads(nn.Module):
    """Features are standardised first. As they come, their common part drowns the gradient."""

    centre: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.sizes = [len(CHECK_NAMES), len(CHECK_NAMES), len(ACTS), len(nouns())]
        self.register_buffer("centre", torch.zeros(4, width))
        self.register_buffer("scale", torch.ones(4, width))
        self.hidden = nn.Linear(4 * width, _HIDDEN)
        self.out = nn.Linear(4 * width + _HIDDEN, sum(self.sizes))
        self.words = nn.Linear(width, 1)
        self.goals = nn.Linear(width, 3)
        for layer in (self.out, self.words, self.goals):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    @staticmethod
    def features(middle: Tensor, last: Tensor, pack: Pack) -> Tensor:
        """The line in a middle layer. The line, the first token and the goals in the last."""
        parts = [
            a.places([a.question.line, slice(0, 1), a.question.after_line]) for a in pack.asked
        ]
        line, first, goals = zip(*parts, strict=True)
        return torch.stack(
            [_means(middle, line), *(_means(last, s) for s in (line, first, goals))], 1
        )

    def start_from(self, features: Tensor, ratings: Tensor, steps: Tensor) -> None:
        """Begin at a ridge regression, so that the adapters get a useful gradient at once."""
        spread, mean = torch.std_mean(features, 0, correction=0)
        self.centre.copy_(mean)
        self.scale.copy_(spread + 0.3 * spread.median(1, keepdim=True).values + 1e-3)
        x = ((features - self.centre) / self.scale).flatten(1)
        others = torch.zeros(len(x), self.sizes[1] + self.sizes[2])
        y = torch.cat([ratings - 3, others, steps], 1)
        gram = x @ x.T + _RIDGE * x.shape[1] * torch.eye(len(x))
        self.out.weight[:, : x.shape[1]] = (x.T @ torch.linalg.solve(gram, y - y.mean(0))).T
        self.out.bias.copy_(y.mean(0))

    def forward(self, middle: Tensor, last: Tensor, pack: Pack) -> Outputs:
        words = [span for a in pack.asked for span in a.places(a.question.words)]
        goals = [span for a in pack.asked for span in a.places(a.question.goals)]
        features = ((self.features(middle, last, pack) - self.centre) / self.scale).flatten(1)
        hidden = nn.functional.gelu(self.hidden(features))
        ratings, spreads, acts, steps = self.out(torch.cat([features, 4 * hidden], 1)).split(
            self.sizes, 1
        )
        return Outputs(
            3 + ratings,
            spreads,
            acts,
            steps,
            self.words((_means(middle, words) - self.centre[0]) / self.scale[0])[:, 0],
            self.goals((_means(last, goals) - self.centre[3]) / self.scale[3]),
        )


def _means(states: Tensor, spans: Sequence[tuple[int, int]]) -> Tensor:
    starts, stops = torch.tensor(spans, dtype=torch.long).view(-1, 2).T[:, :, None]
    places = torch.arange(len(states))
    shares: Tensor = ((places >= starts) & (places < stops)) / (stops - starts)
    return shares @ states


class Network(nn.Module):
    """Attention is our own, because the library's cannot let examples share their context."""

    def __init__(self, base: Path, adapted_layers: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.dtype, self.frozen = dtype, LAYERS - adapted_layers
        self.body: Any = AutoModel.from_pretrained(base, dtype=dtype).eval()
        layers = self.body.encoder.layer
        with torch.no_grad():  # distances are projected by the base weights alone
            table = self.body.encoder.get_rel_embedding()
            self.distances = [
                [
                    _by_head(project(table)).mT.contiguous()
                    for project in (own.query_proj, own.key_proj)
                ]
                for own in (layer.attention.self for layer in layers)
            ]
        config = LoraConfig(
            r=_RANK,
            lora_alpha=2 * _RANK,
            target_modules=["query_proj", "key_proj", "value_proj", "dense"],
            layers_to_transform=list(range(len(layers)))[-adapted_layers:],
        )
        inject_adapter_in_model(config, self.body)
        for weight in self.body.parameters():
            if weight.requires_grad:
                weight.data = weight.data.float()
        self.heads = Heads(self.body.config.hidden_size)

    def learned(self) -> dict[str, Tensor]:
        return {
            k: v for k, v in self.state_dict().items() if "lora_" in k or k.startswith("heads.")
        }

    def exported(self) -> dict[str, Tensor]:
        """The adapters and the heads, under the names that the product reads."""
        arrays = {f"heads.{name}": value for name, value in self.heads.state_dict().items()}
        for name, module in self._adapted():
            arrays[f"adapters.{name}.down"] = module.lora_A["default"].weight
            up = module.lora_B["default"].weight * module.scaling["default"]
            arrays[f"adapters.{name}.up"] = up
        return arrays

    @torch.no_grad()
    def start_from(self, weights: Weights) -> None:
        """An adapter that the weights lack starts as no change, so more layers can be added."""
        own = {name for name in self.exported() if name.startswith("adapters.")}
        if not own >= {f"adapters.{name}" for name in weights.under("adapters")}:
            raise InputError("Those weights adapt more layers. Give the --layers that made them.")
        self.heads.load_state_dict({k: torch.tensor(v) for k, v in weights.under("heads").items()})
        for name, module in self._adapted():
            if f"adapters.{name}.down" in weights.arrays:
                down, up = (
                    torch.tensor(weights.arrays[f"adapters.{name}.{p}"]) for p in ("down", "up")
                )
                module.lora_A["default"].weight.copy_(down)
                module.lora_B["default"].weight.copy_(up / module.scaling["default"])

    def _adapted(self) -> list[tuple[str, Any]]:
        modules = self.body.encoder.layer.named_modules()
        return [(name, module) for name, module in modules if hasattr(module, "lora_A")]

    def _through(self, layers: range, states: Tensor, pack: Pack) -> Tensor:
        halved = self.dtype == torch.bfloat16
        with torch.autocast("cpu", enabled=halved), disable_input_dtype_casting(self.body):
            for number in layers:
                layer = self.body.encoder.layer[number]
                mixed = _attend(layer.attention.self, self.distances[number], states, pack)
                states = layer.attention.output(mixed, states)
                states = layer.output(layer.intermediate(states), states)
        return states

    @torch.no_grad()
    def lower(self, pack: Pack) -> Tensor:
        """The states below the adapters. They never change, so they can be kept."""
        return self._through(range(self.frozen), self.body.embeddings(pack.tokens[None])[0], pack)

    def upper(self, lower: Tensor, pack: Pack) -> tuple[Tensor, Tensor]:
        middle = self._through(range(self.frozen, MIDDLE_LAYER), lower, pack)
        last = self._through(range(MIDDLE_LAYER, len(self.distances)), middle, pack)
        return middle.float(), last.float()

    def forward(self, lower: Tensor, pack: Pack) -> Outputs:
        outputs: Outputs = self.heads(*self.upper(lower, pack), pack)
        return outputs


def _by_head(values: Tensor) -> Tensor:
    return values.view(len(values), -1, _HEAD_WIDTH).transpose(0, 1)


def _attend(own: Any, tables: list[Tensor], states: Tensor, pack: Pack) -> Tensor:
    """A score has three terms: word to word, word to distance, and distance to word."""
    scale = (3 * _HEAD_WIDTH) ** -0.5
    places, sizes = torch.cat([b.keys for b in pack.blocks]), [len(b.keys) for b in pack.blocks]
    queries = (own.query_proj(states) * scale).split([block.rows for block in pack.blocks])
    keys = own.key_proj(states).index_select(0, places).split(sizes)
    values = own.value_proj(states).index_select(0, places).split(sizes)
    mixed = []
    for block, *parts in zip(pack.blocks, queries, keys, values, strict=True):
        query, key, value = map(_by_head, parts)
        low, high = int(block.distances.min()), int(block.distances.max()) + 1
        asking, asked = (table[..., low:high] for table in tables)
        apart = (block.distances - low).expand(len(query), -1, -1)
        scores = query @ key.mT + (query @ asked).gather(2, apart)
        scores = scores + (key @ (asking * scale)).gather(2, apart.mT).mT
        if block.barred is not None:
            scores = scores.masked_fill(block.barred, -torch.inf)
        mixed.append((scores.softmax(-1) @ value).transpose(0, 1))
    return torch.cat(mixed).flatten(1)
