"""What is fetched from the model hub, each at a pinned revision."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Files:
    """An encoder, which is used as it comes."""

    repo: str
    revision: str
    files: tuple[str, ...]
    download_gb: float

    @property
    def name(self) -> str:
        return self.repo.partition("/")[2]


@dataclass(frozen=True)
class Source:
    """A language model, which is converted for llama.cpp.

    `architecture` and `pre_tokenizer` are llama.cpp's names. A `chat_template` replaces its own.
    """

    repo: str
    revision: str
    quantisation: str
    download_gb: float
    converted_gb: float
    architecture: str = "llama"
    pre_tokenizer: str = "smollm"
    shard_count: int = 1
    chat_template: str | None = None

    @property
    def file_name(self) -> str:
        return f"{self.repo.partition('/')[2]}-{self.quantisation}.gguf"

    @property
    def shards(self) -> list[str]:
        if (count := self.shard_count) == 1:
            return ["model.safetensors"]
        return [f"model-{n + 1:05}-of-{count:05}.safetensors" for n in range(count)]

    @property
    def files(self) -> list[str]:
        return ["config.json", "tokenizer.json", "tokenizer_config.json", *self.shards]


DEBERTA = Files(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    ("tokenizer.json", "model.safetensors"),
    0.4,
)
MINILM = Files(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model_quantized.onnx"),
    0.02,
)
GRANITE = Source(
    "ibm-granite/granite-3.3-2b-instruct",
    "707f574c62054322f6b5b04b6d075f0a8f05e0f0",
    "Q4_0",
    download_gb=5.1,
    converted_gb=1.5,
    architecture="granite",
    pre_tokenizer="refact",
    shard_count=2,
)
SMOLLM3 = Source(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    "Q4_0",
    download_gb=6.2,
    converted_gb=1.9,
    architecture="smollm3",
    pre_tokenizer="smaug-bpe",
    shard_count=2,
    # Its own template adds today's date, and has it think aloud before every reply.
    chat_template=(
        "{% for m in messages %}<|im_start|>{{ m.role }}\n"
        "{% if m.role == 'assistant' %}<think>\n\n</think>\n{% endif %}"
        "{{ m.content }}<|im_end|>\n{% endfor %}"
        "{% if add_generation_prompt %}<|im_start|>assistant\n<think>\n\n</think>\n{% endif %}"
    ),
)
SMOLLM2 = Source(
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "31b70e2e869a7173562077fd711b654946d38674",
    "Q4_0",
    download_gb=3.4,
    converted_gb=1.0,
)
SPEAKER = SMOLLM3
