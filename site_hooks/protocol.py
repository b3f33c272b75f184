"""Prints the JSON Schema of all that crosses between Python and the page, for `make types`."""

import json
import typing
from importlib import import_module

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

# Types that reach the page by another way than an endpoint, such as data written into the HTML.
OTHER_TYPES = (
    "hanoi_core.views.lab.levels:LevelsData",
    "hanoi_core.views.lab.opening:LabSetup",
    "hanoi_core.views.marking.settings:MarkingSettings",
    "hanoi_core.runner_api:RunnerRequest",
    "hanoi_core.runner_api:RunnerReply",
)


class WithoutFieldTitles(GenerateJsonSchema):
    """A title would make a TypeScript alias of every field."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def protocol() -> typing.Any:
    """A TypedDict with the request and the view of each endpoint, and the other types."""
    from hanoi_core.endpoints import ENDPOINTS, endpoint

    typed_dict: typing.Any = typing_extensions.TypedDict
    endpoints = {}
    for name in ENDPOINTS:
        hints = typing.get_type_hints(endpoint(name))
        fields = {"request": hints["request"], "view": hints["return"]}
        endpoints[name] = typed_dict(f"{name.title().replace('_', '')}Endpoint", fields)
    others = (path.split(":") for path in OTHER_TYPES)
    types = {name: getattr(import_module(module), name) for module, name in others}
    return typed_dict("Protocol", {"endpoints": typed_dict("Endpoints", endpoints), **types})


def main() -> None:
    # Before Python 3.12, pydantic reads only this TypedDict; the engine cannot import it.
    typing.TypedDict = typing_extensions.TypedDict
    schema = TypeAdapter(protocol()).json_schema(schema_generator=WithoutFieldTitles)
    # json-schema-to-typescript reads tuples in their older spelling.
    print(json.dumps(schema).replace('"prefixItems"', '"items"'))


if __name__ == "__main__":
    main()
