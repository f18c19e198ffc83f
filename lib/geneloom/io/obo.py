"""Ontologies in the OBO format, such as the Gene Ontology and PSI-MI."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from geneloom.core.errors import InputError
from geneloom.core.memory import in_bulk
from geneloom.core.ontology import Ontology
from geneloom.io.grid import decode, read_bytes
from geneloom.io.streams import origin_of

TAGS = "id|name|namespace|alt_id|is_a|relationship|is_obsolete|replaced_by"
LINE = re.compile(rf"\n[ \t]*(?:\[(\w+)\]|({TAGS}):[ \t]*(.*))")


@dataclass(frozen=True)
class OntologyFile:
    """An ontology as read. The other fields mean what they do in a `Table`."""

    ontology: Ontology
    where: str
    notes: tuple[str, ...] = ()
    origin: dict[str, str] | None = None


def read_ontology(
    path: str | PathLike[str], role: str = "ontology", columns: str = ""
) -> OntologyFile:
    """Read an OBO file, plain or gzip. Obsolete terms and links to absent terms are left out."""
    where = f"The {role.replace('_', ' ')} file {str(path)!r}"
    data = read_bytes(Path(path), where)
    with in_bulk():
        ontology = _ontology(decode(data, where))
    if ontology.ids.empty:
        raise InputError(
            f"{where}: there is no [Term] with an id. Give the ontology in the OBO format, such as "
            "go-basic.obo, not OWL or JSON."
        )
    origin = origin_of(path, data)
    return OntologyFile(ontology, where, (), origin)


def _stanzas(text: str) -> dict[str, dict[str, list[str]]]:
    """Each term's values by tag. Stanzas with one id describe one term."""
    stanzas: list[dict[str, list[str]]] = []
    tags: dict[str, list[str]] = {}
    for kind, tag, value in LINE.findall("\n" + text):
        if kind:
            tags = {}
            if kind == "Term":
                stanzas.append(tags)
        elif value := value.partition(" !")[0].strip():
            tags.setdefault(tag, []).append(value)
    terms: dict[str, dict[str, list[str]]] = {}
    for tags in stanzas:
        if "id" in tags and (first := terms.setdefault(tags["id"][0], tags)) is not tags:
            first.update({tag: first.get(tag, []) + values for tag, values in tags.items()})
    return terms


def _ontology(text: str) -> Ontology:
    terms = _stanzas(text)
    live = {id: tags for id, tags in terms.items() if "true" not in tags.get("is_obsolete", ())}
    aliases = {
        id: t["replaced_by"][0] for id, t in terms.items() if len(t.get("replaced_by", ())) == 1
    }
    aliases |= {alt: id for id, tags in live.items() for alt in tags.get("alt_id", ())}
    aliases = {old: new for old, new in aliases.items() if new in live and old not in live}
    places = {id: place for place, id in enumerate(live)}
    places |= {old: places[new] for old, new in aliases.items()}
    links = []
    for place, tags in enumerate(live.values()):
        named = [f"is_a {value}" for value in tags.get("is_a", ())] + tags.get("relationship", [])
        for words in map(str.split, named):
            if len(words) > 1 and words[1] in places:
                links.append((place, places[words[1]], words[0]))
    names = [re.sub(r"\\(.)", r"\1", tags.get("name", [id])[0]) for id, tags in live.items()]
    return Ontology(
        pd.Index(list(live), dtype=str),
        pd.Index(names, dtype=str),
        pd.Index([tags.get("namespace", [""])[0] for tags in live.values()], dtype=str),
        pd.DataFrame(links, columns=["term", "parent", "relation"]).astype(
            {"term": int, "parent": int}
        ),
        aliases,
    )
