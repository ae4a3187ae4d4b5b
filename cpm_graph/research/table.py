"""A table with typed columns, as CSV, Parquet or a data frame."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from cpm_graph.errors import InputError
from cpm_graph.files.sheets import write_csv
from cpm_graph.files.text import as_path, replacing
from cpm_graph.research.extras import require

Row = dict[str, Any]
_HEADER_BYTES = 200


@dataclass
class Table:
    """`columns` gives each one's type. A value that does not apply is None."""

    columns: dict[str, type]
    rows: list[Row] = field(default_factory=list)

    def add(self, values: Row) -> None:
        self.rows.append({name: values.get(name) for name in self.columns})

    def to_arrow(self) -> Any:
        """A `pyarrow.Table`, which pandas, Polars and DuckDB all take."""
        require("Parquet, or a data frame,", "pyarrow")
        import pyarrow as pa

        kinds = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
        schema = pa.schema([(name, kinds[kind]) for name, kind in self.columns.items()])
        return pa.Table.from_pylist(self.rows, schema)

    def to_pandas(self) -> Any:
        require("A data frame", "pandas")
        return self.to_arrow().to_pandas()

    def write(self, file: str | os.PathLike[str]) -> None:
        """As CSV or Parquet, by the file's ending."""
        path = as_path(file)
        if path.suffix.lower() == ".csv":
            cells = ([row.get(name) for name in self.columns] for row in self.rows)
            write_csv(path, chain([list(self.columns)], cells))
        elif path.suffix.lower() == ".parquet":
            table = self.to_arrow()
            from pyarrow.parquet import write_table

            with replacing(path) as opened:
                write_table(table, opened)
        else:
            raise InputError(f"{path} should end in .csv or .parquet.")


def write_tables(tables: Mapping[str, Table], folder: Path, ending: str) -> None:
    """Each under its name. They replace earlier tables, and never someone's own CSV file."""
    for name, table in tables.items():
        if ending == "csv" and (path := folder / f"{name}.csv").is_file():
            start = ",".join(list(table.columns)[:2]).encode()
            with path.open("rb") as file:
                if start not in file.readline(_HEADER_BYTES):
                    raise InputError(f"{path} is no table of ours. Write to another folder.")
    for name, table in tables.items():
        table.write(folder / f"{name}.{ending}")
