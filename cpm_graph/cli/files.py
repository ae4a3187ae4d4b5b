"""`list`, `check`, `schema` and `prompts`."""

import argparse
import json
from pathlib import Path

from rich import box
from rich.table import Table

from cpm_graph import InputError, Persona, load_persona, load_scenario
from cpm_graph.cli.terminal import counted, draw, plain, show, show_json, tell
from cpm_graph.files.library import bundled
from cpm_graph.files.schemas import file_schema
from cpm_graph.files.text import make_folder, write_whole
from cpm_graph.prompts.library import bundled as bundled_prompts
from cpm_graph.world.files import load_any, load_group, load_world
from cpm_graph.world.scene import GroupScene
from cpm_graph.world.town.world import World


def list_(args: argparse.Namespace) -> None:
    scenarios = {name: load_scenario(name) for name in bundled("scenario")}
    personas = {name: load_persona(name) for name in bundled("persona")}
    listing: dict[str, list[dict[str, str | None]]] = {
        "scenarios": [
            {"name": name, "domain": s.domain, "persona": s.persona.name, "user_role": s.user_role}
            for name, s in scenarios.items()
        ],
        "personas": [{"name": name, "role": p.role} for name, p in personas.items()],
        "groups": [
            {"name": n, "members": ", ".join(load_group(n).names)} for n in bundled("group")
        ],
        "worlds": [
            {"name": n, "residents": ", ".join(load_world(n).names)} for n in bundled("world")
        ],
    }
    if args.json:
        show_json(listing)
        return
    for kind, rows in listing.items():
        table = Table(kind, *list(rows[0])[1:], box=box.SIMPLE_HEAD)
        for row in rows:
            table.add_row(*(plain(cell or "") for cell in row.values()))
        draw(table)


def check(args: argparse.Namespace) -> None:
    faults = []
    for file in args.files:
        try:
            found = load_any(file)
        except InputError as error:
            faults.append(str(error))
            if args.json:
                show_json({"file": file, "valid": False, "errors": str(error).splitlines()})
            continue
        if isinstance(found, Persona):
            kind, warnings, about = "persona", list[str](), found.name
        elif isinstance(found, GroupScene | World):
            kind = "world" if isinstance(found, World) else "group"
            warnings, about = [], ", ".join(found.names)
        else:
            kind, warnings = "scenario", found.warnings
            about = ", ".join(
                [
                    found.persona.name,
                    counted(len(found.turns), "turn"),
                    counted(len(found.labels), "emotion"),
                ]
            )
        if args.json:
            show_json({"file": file, "valid": True, "warnings": warnings, kind: found})
        else:
            show(f"{file}: a sound {kind} ({about}).")
        for warning in warnings:
            tell(f"Warning: {file}: {warning}")
    if faults:
        raise InputError("\n".join(faults))


def schema(args: argparse.Namespace) -> None:
    print(json.dumps(file_schema(args.kind), indent=None if args.json else 1))


def prompts(args: argparse.Namespace) -> None:
    folder = Path(args.folder)
    if taken := [name for name in bundled_prompts() if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} exists already. Name an empty folder.")
    make_folder(folder)
    for name, text in bundled_prompts().items():
        write_whole(folder / name, text)
    if args.json:
        show_json({"folder": str(folder), "files": sorted(bundled_prompts())})
    else:
        show(f"Wrote {len(bundled_prompts())} prompts. Edit them, and pass --prompts {folder}.")
