"""Writes the Cargo.toml of a package that holds the releases' programs and uses today's library.

Arguments: the package's folder, the library's folder, and the releases, oldest first.
"""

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


def programs(package: Path, releases: list[str], folder: str) -> list[dict[str, str]]:
    """The programs in that folder of each release, if they use the library."""
    return [
        {"name": f"{path.stem}-{release}", "path": str(main)}
        for release in releases
        for path in sorted((package / release / folder).iterdir())
        if (main := path / "main.rs" if path.is_dir() else path).exists()
        and any("batch_subgroup" in file.read_text() for file in [main, *path.rglob("*.rs")])
    ]


def write(package: Path, library: Path, releases: list[str]) -> None:
    last = tomllib.loads((package / releases[-1] / "Cargo.toml").read_text())
    today = tomllib.loads((library / "Cargo.toml").read_text())
    last["dependencies"]["batch-subgroup"] = {"path": str(library), "default-features": False}
    for name, members in last["features"].items():
        members.append(f"batch-subgroup/{name}")
    # With today's profile, the dependencies that are already built can be used again.
    profile = today["profile"]["dev"]
    profile["package"]["released"] = profile["package"]["batch-subgroup"]
    for only_in_benchmarks in ["criterion", "regex-automata", "regex-syntax"]:
        del profile["package"][only_in_benchmarks]
    manifest = {
        "package": {"name": "released", "edition": last["package"]["edition"]},
        "workspace": {},
        "profile": {"dev": profile},
        "lints": {"rust": {"warnings": "allow"}},
        # As examples the old commands are only checked. Cargo would build a binary for every test.
        "example": programs(package, releases, "src/bin") + programs(package, releases, "examples"),
    } | {key: last[key] for key in ["features", "dependencies", "dev-dependencies", "target"]}
    lines = (f"{key} = {inline(value)}\n" for key, value in manifest.items())
    (package / "Cargo.toml").write_text("".join(lines))


if __name__ == "__main__":
    write(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
