"""Write down a model's next-token probabilities, from its original weights under PyTorch.

`tests/real/test_conversion.py` holds the converted file to them.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from cpm_graph.models.local.sources import SPEAKER

_LIKELIEST = 20
_TEXTS = (
    "The capital of France is",
    'Doctor: "Do you take any tablets?"\nPatient: "Yes, I take',
    "It was 1,250 pounds on 3 March, and I didn't",
    "Er wartete zehn Tage auf den Techniker, aber",
    "<|im_start|>user\nSay that you are cross.<|im_end|>\n"
    "<|im_start|>assistant\n<think>\n\n</think>\nI",
    "Mara keeps bees, Tom mends clocks and Ines bakes bread. After a long winter, in which nobody "
    "in the village saw much of anyone else, we needed honey, so we went to see",
)


def main() -> None:
    parser = argparse.ArgumentParser("python -m evals.train.reference", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--folder", help="the original's files, if they are here already")
    args = parser.parse_args()
    where: dict[str, Any] = {} if args.folder else {"revision": SPEAKER.revision}
    tokenizer: Any = AutoTokenizer.from_pretrained(args.folder or SPEAKER.repo, **where)
    model = AutoModelForCausalLM.from_pretrained(args.folder or SPEAKER.repo, **where)
    found = {}
    for text in _TEXTS:
        with torch.no_grad():
            tokens = tokenizer(text, add_special_tokens=False, return_tensors="pt")
            chances, best = model(**tokens).logits[0, -1].float().softmax(0).topk(_LIKELIEST)
        words = zip(best.tolist(), chances.tolist(), strict=True)
        found[text] = {tokenizer.decode([token]): round(chance, 4) for token, chance in words}
    args.out.write_text(json.dumps(found, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
