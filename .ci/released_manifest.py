"""Turns a release's Cargo.toml into that of a user of the library: MANIFEST LIBRARY."""

import json
import sys
import tomllib
from pathlib import Path


def inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value)


def main(manifest: Path, library: str) -> None:
    old = tomllib.loads(manifest.read_text())
    old["package"] = {"name": "released", "edition": old["package"]["edition"]}
    old["workspace"] = {}
    old["dependencies"]["batch-subgroup"] = {"path": library, "default-features": False}
    for name, members in old["features"].items():
        members.append(f"batch-subgroup/{name}")
    # Only the benchmarks used these.
    del old["bench"], old["dev-dependencies"]["blst"], old["dev-dependencies"]["criterion"]
    manifest.write_text("".join(f"{key} = {inline(value)}\n" for key, value in old.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
