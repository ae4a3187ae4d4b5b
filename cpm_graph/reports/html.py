"""Fill a template, with every value escaped."""

from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup


@cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, **values: Any) -> Markup:
    return Markup(_templates().get_template(template).render(values))
