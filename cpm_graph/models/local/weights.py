"""Fetch the models that run on this machine, and convert the language model, once."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress

from cpm_graph.environment import environment
from cpm_graph.errors import ModelSetupError
from cpm_graph.models.local.sources import Files, Source

_GB = 1e9
_fetching: list[Source | Files] = []


def cache_folder() -> Path:
    return (environment().cache or user_cache_path("cpm-graph")).expanduser()


def _console() -> Console:
    return Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def _downloads_of(model: Source | Files) -> Path:
    if isinstance(model, Source):
        return (cache_folder() / model.file_name).with_suffix(".download")
    return cache_folder() / model.name


def _is_here(model: Source | Files) -> bool:
    if isinstance(model, Source):
        return (cache_folder() / model.file_name).exists()
    return all((cache_folder() / model.name / file).exists() for file in model.files)


def ensure_all(models: Iterable[Source | Files]) -> None:
    """Say what is missing and how large it is, and then fetch all of it."""
    if not (missing := [model for model in dict.fromkeys(models) if not _is_here(model)]):
        return
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "download.lock"):
            if missing := [model for model in missing if not _is_here(model)]:
                try:
                    _fetching[:] = missing
                    _fetch_all(missing)
                finally:
                    _fetching.clear()
    except OSError as error:
        raise ModelSetupError(
            f"The models cannot be written to {cache_folder()}: {error}. "
            "Set CPM_CACHE to a folder with room."
        ) from None


def under_way() -> tuple[float, float] | None:
    """The gigabytes that have come, and how many will, if this process is fetching any."""
    models, fetched = list(_fetching), 0.0
    for model in models:
        folder, size = _downloads_of(model), 0.0
        with suppress(OSError):  # files are moved as they arrive
            size = sum(f.stat().st_size for f in folder.rglob("*"))
        fetched += model.download_gb if _is_here(model) else min(model.download_gb, size / _GB)
    return (round(fetched, 2), round(sum(m.download_gb for m in models), 2)) if models else None


def _fetch_all(models: list[Source | Files]) -> None:
    fetched = sum(model.download_gb for model in models)
    kept = sum(m.converted_gb if isinstance(m, Source) else m.download_gb for m in models)
    _console().print(
        f"First use: fetching {fetched:.2g} GB from huggingface.co. {kept:.2g} GB of it stays in "
        f"{cache_folder()}, and then works offline."
        + "".join(f"\n  {model.repo} ({model.download_gb:g} GB)" for model in models)
    )
    held = sum(f.stat().st_size for f in cache_folder().glob("*.download/*.safetensors")) / _GB
    needed = fetched + sum(m.converted_gb for m in models if isinstance(m, Source)) - held
    if (free := shutil.disk_usage(cache_folder()).free / _GB) < needed:
        raise OSError(f"they need {needed:.1f} GB and {free:.1f} GB are free")
    for model in models:
        if isinstance(model, Source):
            _prepare(model, cache_folder() / model.file_name)
        else:
            for file in model.files:
                fetch(model.repo, model.revision, file, cache_folder() / model.name)


def ensure_weights(source: Source) -> Path:
    """The GGUF file. It appears under its name only when whole, so an interruption is harmless."""
    ensure_all([source])
    return cache_folder() / source.file_name


def ensure_files(model: Files) -> list[Path]:
    ensure_all([model])
    return [cache_folder() / model.name / file for file in model.files]


def _prepare(source: Source, target: Path) -> None:
    from cpm_graph.models.local.convert import convert

    downloads = _downloads_of(source)
    for name in source.files:
        fetch(source.repo, source.revision, name, downloads)
    with (
        tempfile.TemporaryDirectory(dir=downloads) as scratch,
        Progress(console=_console()) as progress,
    ):
        task = progress.add_task("Converting")
        partial = Path(scratch) / target.name
        try:
            convert(
                source,
                downloads,
                partial,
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
