"""The labels that a project allows, as a project setting and as kathnlp's annotation_schema.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import read_text
from kathdesk.locations import resource

SCHEME_SETTING = "scheme"
SCHEME_FILE = "annotation_schema.yaml"


@dataclass(frozen=True)
class Scheme:
    upos: tuple[str, ...]
    deprel: tuple[str, ...]
    feats_keys: tuple[str, ...]
    # Each Katharevousa field with the values that it may take.
    extensions: Mapping[str, tuple[str, ...]]
    name: str = "ud_v2_katharevousa_extensions"
    version: str = "1.0.0"

    def allows_relation(self, relation: str) -> bool:
        """As in kathnlp, a listed relation may take any subtype."""
        return relation in self.deprel or relation.partition(":")[0] in self.deprel

    def to_setting(self) -> dict[str, object]:
        return {
            "schema_name": self.name,
            "version": self.version,
            "ud": {"upos": [*self.upos], "deprel": [*self.deprel], "feats_keys": [*self.feats_keys]},
            "katharevousa_extensions": {field: [*values] for field, values in self.extensions.items()},
        }

    def to_yaml(self) -> str:
        import yaml

        return str(yaml.safe_dump(self.to_setting(), sort_keys=False, allow_unicode=True))


@cache
def default_scheme() -> Scheme:
    return read_scheme(resource(SCHEME_FILE))


def scheme_from_setting(setting: object) -> Scheme:
    """A project that has no such setting has the default scheme."""
    return default_scheme() if setting is None else _scheme_from(setting, "The project's scheme")


def read_scheme(path: Path) -> Scheme:
    import yaml

    try:
        # The base loader leaves every value text, so that a label such as `no` is not read as false.
        content = yaml.load(read_text(path).text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path.name}, line {mark.line + 1}" if mark else path.name
        raise UserError(f"{where}: this is not valid YAML.") from error
    return _scheme_from(content, path.name)


def _scheme_from(content: object, source: str) -> Scheme:
    if not isinstance(content, dict) or not isinstance(ud := content.get("ud"), dict):
        raise UserError(f"{source}: an annotation scheme needs a section `ud` with `upos` and `deprel`.")
    extensions = content.get("katharevousa_extensions") or {}
    if not isinstance(extensions, dict):
        raise UserError(f"{source}: `katharevousa_extensions` should name fields and their values.")
    name, version = content.get("schema_name"), content.get("version")
    return Scheme(
        _labels(ud.get("upos"), "upos", source),
        _labels(ud.get("deprel"), "deprel", source),
        _labels(ud.get("feats_keys") or [], "feats_keys", source),
        {field: _labels(values or [], field, source) for field, values in extensions.items()},
        name if isinstance(name, str) else Scheme.name,
        version if isinstance(version, str) else Scheme.version,
    )


def _labels(values: object, key: str, source: str) -> tuple[str, ...]:
    if not isinstance(values, list) or not all(isinstance(v, str) and v.split() == [v] for v in values):
        raise UserError(f"{source}: `{key}` should be a list of labels without spaces.")
    return tuple(dict.fromkeys(values))
