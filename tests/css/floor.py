"""Which CSS is too new for Safari on iOS 15.4, and what is left of a stylesheet without it."""

import tomllib
from pathlib import Path

import tinycss2

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
_KNOWN = {kind: set(names.split()) for kind, names in _TABLE["known"].items()}
_LATER = {name: set(keywords.split()) for name, keywords in _TABLE["later"].items()}
_HARMLESS = set(_TABLE["harmless"])

# The words in these are names that the author made up.
_NAMING = {"animation-name", "attr", "counter", "counter-increment", "counter-reset"}
_NAMING |= {"font-family", "grid-area", "grid-column", "grid-row"}


def too_new(css):
    """The line and name of each feature that Safari 15.4 lacks and the page may depend on."""
    return sorted(_unguarded(_parse(css), _HARMLESS))


def as_old_safari_reads(css):
    """It skips each declaration and rule that it does not know, the harmless ones too."""
    return _kept(_parse(css))


def _parse(css):
    return tinycss2.parse_blocks_contents(css or "", skip_comments=True, skip_whitespace=True)


def _unguarded(nodes, excused, parent=None):
    for node in nodes:
        new = _new_in(node, parent)
        if _is_at(node, "supports"):
            proved = set() if {"not", "or"} & _words(node.prelude) else new
            yield from _unguarded(_parse(node.content), excused | proved, parent)
            continue
        yield from ((node.source_line, feature) for feature in new - excused)
        if node.type.endswith("rule") and not _is_at(node, "property"):
            yield from _unguarded(_parse(node.content), excused, node)


def _kept(nodes, parent=None):
    css = ""
    for node in nodes:
        if _new_in(node, parent):
            if _is_at(node, "supports") and "not" in _words(node.prelude):
                css += _kept(_parse(node.content), parent)
        elif node.type == "declaration":
            css += f"{node.serialize()};"
        elif node.content is None:
            css += node.serialize()
        else:
            name = f"@{node.at_keyword}" if node.type == "at-rule" else ""
            css += (
                f"{name}{tinycss2.serialize(node.prelude)}{{{_kept(_parse(node.content), node)}}}"
            )
    return css


def _new_in(node, parent=None):
    """In the node itself, leaving aside the block that it may hold."""
    if node.type == "error":
        return {f"bad syntax ({node.message})"}
    if node.type == "declaration":
        return set(_in_declaration(node.lower_name, node.value))
    if parent and parent.type == "qualified-rule":
        return {"nesting"}
    if node.type == "qualified-rule":
        return set(_in_selector(node.prelude))
    if _is_at(node, "supports"):
        return set(_in_condition(node.prelude))
    if _is_at(node, "media"):
        return set(_in_media(node.prelude))
    return {f"@{node.lower_at_keyword}"} - _KNOWN["at-rules"]


def _in_declaration(name, value):
    if not name.startswith("--") and name not in _KNOWN["properties"]:
        yield name
        return
    parts = [token for token in value if token.type not in ("whitespace", "comment")]
    if name == "content" and "/" in parts:
        yield "content with alternative text"
    if name in ("display", "text-decoration") and len(parts) > 1:
        yield f"{name} with several values"
    # An animation's name comes first.
    yield from _in_value(name, parts[1:] if name == "animation" else parts, name in _NAMING)


def _in_value(name, tokens, naming):
    for token in tokens:
        if token.type == "dimension" and token.lower_unit not in _KNOWN["units"]:
            yield token.lower_unit
        elif token.type == "function":
            yield from {f"{token.lower_name}()"} - _KNOWN["functions"]
            if token.lower_name == "attr" and name != "content":
                yield "attr() outside content"
            if f"{token.lower_name}()" in _KNOWN["functions"]:
                yield from _in_value(name, token.arguments, naming or token.lower_name in _NAMING)
            if token.lower_name in ("rgb", "hsl") and "from" in _words(token.arguments):
                yield "relative colours"
        elif token.type == "() block":
            yield from _in_value(name, token.content, naming)
        elif token.type == "ident" and not naming and not token.value.startswith("--"):
            word = token.lower_value
            if word not in _KNOWN["keywords"] or word in _LATER.get(name, ()):
                yield f"{name}: {word}"


def _in_selector(tokens):
    colons = ""
    for token in tokens:
        if token == "&":
            yield "nesting"
        elif token.type == "function":
            yield from {f"{colons}{token.lower_name}()"} - _KNOWN["selectors"]
            yield from _in_selector(token.arguments)
        elif token.type == "ident" and colons:
            yield from {f"{colons}{token.lower_value}"} - _KNOWN["selectors"]
        colons = f"{colons}:" if token == ":" else ""


def _in_media(tokens):
    yield from (f"({word})" for word in _words(tokens) - _KNOWN["media"])
    yield from _in_value("@media", [token for token in tokens if token.type == "dimension"], False)
    for token in tokens:
        if token in ("<", ">", "="):
            yield "a range in a media query"
        elif token.type == "() block":
            yield from _in_media(token.content)


def _in_condition(tokens):
    for token in tokens:
        if token.type == "function":
            is_selector = token.lower_name == "selector"
            yield from _in_selector(token.arguments) if is_selector else [f"{token.lower_name}()"]
        elif token.type == "() block":
            test = tinycss2.parse_one_declaration(token.content)
            yield from _in_condition(token.content) if test.type == "error" else _new_in(test)


def _is_at(node, keyword):
    return node.type == "at-rule" and node.lower_at_keyword == keyword


def _words(tokens):
    return {token.lower_value for token in tokens if token.type == "ident"}
