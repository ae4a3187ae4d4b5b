"""Fetch and convert the default model, once."""

import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress

from cpm_graph.environment import environment
from cpm_graph.errors import ModelSetupError

_GB = 1e9


@dataclass(frozen=True)
class Source:
    repo: str
    revision: str
    quantisation: str
    download_gb: float
    converted_gb: float

    @property
    def file_name(self) -> str:
        return f"{self.repo.partition('/')[2]}-{self.quantisation}.gguf"


DEFAULT = Source(
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "31b70e2e869a7173562077fd711b654946d38674",
    "Q4_0",
    download_gb=3.4,
    converted_gb=1.0,
)


def cache_folder() -> Path:
    return (environment().cache or user_cache_path("cpm-graph")).expanduser()


def ensure_weights(source: Source = DEFAULT) -> Path:
    """The GGUF file. It appears under its name only when whole, so an interruption is harmless."""
    target = cache_folder() / source.file_name
    if target.exists():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _prepare(source, target)
    except OSError as error:
        raise ModelSetupError(
            f"The model cannot be written to {target.parent}: {error}. "
            "Set CPM_CACHE to a folder with room."
        ) from None
    return target


def _prepare(source: Source, target: Path) -> None:
    from cpm_graph.models.local.convert import SOURCE_FILES, convert

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    downloads = target.with_suffix(".download")
    console.print(
        f"First use: fetching {source.repo} ({source.download_gb:g} GB) from huggingface.co and "
        f"converting it to {target} ({source.converted_gb:g} GB). The download is then deleted, "
        "and the model works offline."
    )
    held = sum(file.stat().st_size for file in downloads.rglob("*") if file.is_file())
    needed = source.download_gb + source.converted_gb - held / _GB
    if (free := shutil.disk_usage(target.parent).free / _GB) < needed:
        raise OSError(f"it needs {needed:.1f} GB and {free:.1f} GB are free")
    for name in SOURCE_FILES:
        fetch(source.repo, source.revision, name, downloads)
    with (
        tempfile.TemporaryDirectory(dir=downloads) as scratch,
        Progress(console=console) as progress,
    ):
        task = progress.add_task("Converting")
        partial = Path(scratch) / target.name
        try:
            convert(
                downloads,
                partial,
                source.quantisation,
                lambda done, total: progress.update(task, completed=done, total=total),
            )
        except (ValueError, LookupError) as error:
            shutil.rmtree(downloads)  # or every later try would read the same damaged files
            raise ModelSetupError(
                f"{source.repo} could not be converted ({error}). The download was deleted. "
                "Run the command again to fetch it afresh."
            ) from None
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    shutil.rmtree(downloads)


def fetch(repo: str, revision: str, name: str, folder: Path) -> Path:
    """One file from the model hub, unless the folder has it already."""
    if (folder / name).exists():
        return folder / name
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repo, name, revision=revision, local_dir=folder))
    except Exception as error:  # the hub's errors span several libraries
        reason = str(error).partition("\n")[0][:200]
        raise ModelSetupError(
            f"{repo} could not be fetched from huggingface.co ({type(error).__name__}: {reason}). "
            "Run the command again when online, or name another model with --model."
        ) from None
