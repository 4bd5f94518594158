"""What a program written against one schema, or a value stored under it, would trip over in another."""

_CEILINGS, _FLOORS = (
    ("maximum", "maxLength", "maxItems", "maxProperties"),
    ("minimum", "minLength", "minItems"),
)


def breaking_changes(old, new):
    comparison = _Comparison(old["components"]["schemas"], new["components"]["schemas"])
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            where, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            yield from comparison.operation(where, was, now) if now else [f"{where} is gone"]


def unreadable(old, new):
    """Why a value stored in one of the old shapes might not be read in the new."""
    for name, was in old.items():
        if now := new.get(name):
            faults = _Comparison(was["$defs"], now["$defs"]).faults(was, now, sent=True)
            yield from (f"{name}: {fault}" for fault in faults)
        else:
            yield f"{name} is gone"


def _type(schema):
    """A choice among words is text, though its schema does not say so."""
    words = "enum" in schema and all(isinstance(choice, str) for choice in schema["enum"])
    return schema.get("type", "string" if words else None)


def _bodies(holder):
    return {kind: content.get("schema", {}) for kind, content in holder.get("content", {}).items()}


class _Comparison:
    def __init__(self, old, new):
        self._schemas = old, new
        self._seen = {}

    def operation(self, where, was, now):
        before, after = ({(p["in"], p["name"]): p for p in each.get("parameters", [])} for each in (was, now))
        yield from (f"{where}: parameter {name} is gone" for _, name in before.keys() - after.keys())
        for key, parameter in after.items():
            if parameter.get("required") and not before.get(key, {}).get("required"):
                yield f"{where}: parameter {key[1]} is now required"
        pairs = [("request", was.get("requestBody", {}), now.get("requestBody", {}), True)]
        for status, answer in was["responses"].items():
            if status not in now["responses"]:
                yield f"{where}: answer {status} is gone"
            pairs.append((status, answer, now["responses"].get(status, answer), False))
        for part, old, new, sent in pairs:
            for kind, schema in _bodies(old).items():
                faults = (
                    self.faults(schema, _bodies(new)[kind], sent) if kind in _bodies(new) else ["is gone"]
                )
                yield from (f"{where}, {part}: {fault}" for fault in faults)

    def _choices(self, schema, side):
        if "$ref" in schema:
            return self._choices(self._schemas[side][schema["$ref"].rpartition("/")[2]], side)
        several = schema.get("anyOf") or schema.get("oneOf")
        return [each for choice in several for each in self._choices(choice, side)] if several else [schema]

    def faults(self, old, new, sent):
        """Each old shape must live on as one of the new. New shapes, fields and choices break nothing."""
        key = id(old), id(new), sent
        if key not in self._seen:
            self._seen[key] = []  # a type that holds itself
            before, after = self._choices(old, 0), self._choices(new, 1)
            if not sent:  # an answer that could be null may cease to be
                before = [shape for shape in before if _type(shape) != "null"] or before
            self._seen[key] = [fault for shape in before for fault in self._nearest(shape, after, sent)]
        return self._seen[key]

    def _nearest(self, shape, candidates, sent):
        def tag(schema):
            return schema.get("type"), schema.get("properties", {}).get("type", {}).get("enum")

        alike = [each for each in candidates if tag(each) == tag(shape)] or candidates
        return min((list(self._shape(shape, each, sent)) for each in alike), key=len)

    def _shape(self, old, new, sent):
        if _type(old) != _type(new) and (_type(new) or not sent):
            yield f"{_type(old)} became {_type(new)}"
            return
        before, after = (set(each.get("required", ())) for each in (old, new))
        if sent:  # an export always holds a field with a default, but an import may lack it
            after -= {name for name, field in new.get("properties", {}).items() if "default" in field}
        yield from (
            f"{name} is now {'required' if sent else 'optional'}"
            for name in (after - before if sent else before - after)
        )
        if sent:
            yield from (
                f"{choice} is refused"
                for choice in old.get("enum", ())
                if choice not in new.get("enum", [choice])
            )
            yield from (
                f"{bound} is lower" for bound in _CEILINGS if new.get(bound, 1e99) < old.get(bound, 1e99)
            )
            yield from (
                f"{bound} is higher" for bound in _FLOORS if new.get(bound, -1e99) > old.get(bound, -1e99)
            )
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{name} is gone"
            else:
                yield from (f"{name}: {fault}" for fault in self.faults(field, new["properties"][name], sent))
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.faults(old[inner], new[inner], sent)
