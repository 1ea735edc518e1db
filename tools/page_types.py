"""TypeScript's view of the page's JSON, made from the shapes and from the return type of each route."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from string import Template
from types import UnionType
from typing import get_type_hints

from msgspec import UNSET, Struct
from msgspec import inspect as kinds
from msgspec.structs import fields

from pegboard.daemon.loop import Daemon
from pegboard.drivers.interfaces import Devices
from pegboard.game.house import Colour
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import Settings, WebSettings
from pegboard.web import camera_schema, coach_schema, record_schema, schema
from pegboard.web.address import Address
from pegboard.web.routes import make_app

STATIC = Path(schema.__file__).with_name("static")

_DECLARATIONS = Template("""declare namespace Shape {
$shapes
type Colour = $colour;
type Answered<T> = (T & { ok: true }) | (Refused & { ok: false });
interface Get { $gets }
interface Post { $posts }
type Tags = HTMLElementTagNameMap & { svg: SVGElement };
interface Elements { $elements }
type ElementById = <Id extends string>(id: Id) => Id extends keyof Elements ? Elements[Id] : HTMLElement;
}
""")
_SIMPLE: dict[type, str] = {
    kinds.StrType: "string",
    kinds.IntType: "number",
    kinds.FloatType: "number",
    kinds.BoolType: "boolean",
    kinds.NoneType: "null",
}


class TypeWriter:
    """Spells Python types in TypeScript, and keeps an interface for each struct that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def spell(self, annotation: object) -> str:
        # msgspec takes a union of untagged structs only one member at a time.
        members = annotation.__args__ if isinstance(annotation, UnionType) else [annotation]
        return " | ".join(self._spell(kinds.type_info(member)) for member in members)

    def _spell(self, kind: kinds.Type) -> str:
        match kind:
            case kinds.StructType(array_like=False):
                return self._interface(kind)
            case kinds.UnionType(types):
                return " | ".join(map(self._spell, types))
            case kinds.LiteralType(values):
                return " | ".join(map(json.dumps, values))
            case kinds.ListType(item) | kinds.VarTupleType(item):
                return f"({self._spell(item)})[]"
            case kinds.TupleType(items):
                return f"[{', '.join(map(self._spell, items))}]"
            case kinds.DictType(key, value):
                return f"Record<{self._spell(key)}, {self._spell(value)}>"
            case kinds.CustomType(cls) if issubclass(cls, str):
                return "string"
        return _SIMPLE.get(type(kind), "unknown")  # of which a checked script can read nothing

    def _interface(self, struct: kinds.StructType) -> str:
        name = struct.cls.__name__
        if struct.cls not in self.interfaces:
            self.interfaces[struct.cls] = ""  # a struct may hold itself
            left_out = {field.name for field in fields(struct.cls) if field.default is UNSET}
            members = [
                f"{field.encode_name}{'?' if field.name in left_out else ''}: {self._spell(field.type)};"
                for field in struct.fields
            ]
            self.interfaces[struct.cls] = f"interface {name} {{ {' '.join(members)} }}"
        return name


class ElementsById(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.tags: dict[str, str] = {}
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if name := dict(attrs).get("id"):
            self.tags[name] = tag


def _routes(method: str, writer: TypeWriter) -> dict[str, str]:
    """Each route's path, as a template, and what it returns."""
    idle = Daemon(Settings(), Journal(), Devices())
    app = make_app(idle, Address(WebSettings()), History(Path()), simulated=True)
    return {
        re.sub("<int:.*?>", "${number}", rule.rule): writer.spell(
            get_type_hints(app.view_functions[rule.endpoint])["return"]
        )
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith("/api/") and method in (rule.methods or ())
    }


def declarations() -> str:
    writer = TypeWriter()
    modules = (schema, coach_schema, camera_schema, record_schema)
    for value in (value for module in modules for value in vars(module).values()):
        if isinstance(value, type) and issubclass(value, Struct) and value is not Struct:
            writer.spell(value)
    gets = [
        f"(path: `{path}` | `{path}?${{string}}`): Promise<{shape}>;"
        for path, shape in _routes("GET", writer).items()
    ]
    posts = [
        f"(path: `{path}` | `{path}?${{string}}`, body: object): Promise<Answered<{shape}>>;"
        for path, shape in _routes("POST", writer).items()
    ]
    tags = ElementsById((STATIC / "index.html").read_text("utf-8")).tags
    return _DECLARATIONS.substitute(
        colour=writer.spell(Colour),
        shapes="\n".join(writer.interfaces.values()),
        gets="\n".join(gets),
        posts="\n".join(posts),
        elements="\n".join(f'"{name}": Tags["{tag}"];' for name, tag in tags.items()),
    )
