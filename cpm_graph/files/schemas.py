"""JSON Schemas of the files, for text editors. They allow the short forms that people write."""

from typing import Any, Literal

from cpm_graph.domain.persona import Persona
from cpm_graph.domain.rubrics import RUBRICS
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import TAXONOMIES

_OR_TEXT = {"Goal", "ScriptLine", "Emotion", "Threshold", "Persona"}


def file_schema(kind: Literal["persona", "scenario"]) -> dict[str, Any]:
    schema = (Persona if kind == "persona" else Scenario).model_json_schema()
    for field, names in (("taxonomy", TAXONOMIES), ("rubric", RUBRICS)):
        for form in schema["properties"].get(field, {}).get("anyOf", ()):
            if form.get("type") == "string":
                form["enum"] = list(names)
    schema["properties"]["$schema"] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_lenient(schema)}


def _lenient(node: Any) -> Any:
    if isinstance(node, list):
        return [_lenient(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {k: _lenient(v) for k, v in node.items() if k != "title" or isinstance(v, dict)}
    if str(node.get("$ref")).rpartition("/")[2] in _OR_TEXT:
        return {"anyOf": [node, {"type": "string"}]}
    return {"anyOf": [node, node["items"]]} if node.get("type") == "array" else node
