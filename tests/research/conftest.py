import csv

import pytest

from tests.cli.conftest import cli  # noqa: F401
from tests.store.conftest import db, postgres, sqlite  # noqa: F401


def read(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path
