"""Check files of labelled talks, and count their examples: python -m evals.corpus FILE..."""

import sys
from collections import Counter
from pathlib import Path

from cpm_graph.errors import InputError
from cpm_graph.files.document import read_document
from cpm_graph.files.library import validated
from evals.corpus.format import TalkFile

kinds: Counter[str] = Counter()
for name in sys.argv[1:]:
    try:
        file = validated(TalkFile, read_document(Path(name)))
    except InputError as error:
        sys.exit(str(error))
    talks = [playing for talk in file.talks for playing in talk.playings()]
    kinds.update(line.kind for talk in talks for line in talk.labelled)
print(f"{kinds.total()} examples:", ", ".join(f"{k} {n}" for k, n in kinds.most_common()))
