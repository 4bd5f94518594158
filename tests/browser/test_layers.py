"""The layers of the app: Biome holds imports to one direction, and style sheets keep apart."""

import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

FRONTEND = Path(__file__).parents[2] / "frontend"


def lint(folder: Path, imports: dict[str, str]) -> str:
    """What Biome says of a tiny app, in which each file imports one other."""
    shutil.copy(FRONTEND / "biome.json", folder)
    for name, target in imports.items():
        file = folder / "src" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'import {{ one as other }} from "{target}";\n\nexport const one = () => other;\n')
    biome = FRONTEND / "node_modules" / ".bin" / "biome"
    done = subprocess.run([biome, "lint", "--reporter=github"], cwd=folder, capture_output=True, text=True)
    return done.stdout


@pytest.mark.parametrize(
    ("file", "target", "allowed"),
    [
        ("table/a.ts", "../screens/shared/b", False),
        ("screens/shared/game/a.ts", "../../play/turn/b", False),
        ("screens/tools/odds/a.ts", "../../leagues/b", False),
        ("screens/leagues/a.ts", "../play/b", False),
        ("screens/play/turn/a.ts", "../../campaign/b", False),
        ("screens/campaign/a.ts", "../start/b", False),
        ("screens/play/turn/a.ts", "../../shared/game/b", True),
        ("screens/play/turn/a.ts", "../../leagues/b", True),
        ("screens/start/a.ts", "../play/b", True),
    ],
)
def test_only_an_import_from_a_lower_layer_is_allowed(
    tmp_path: Path, file: str, target: str, allowed: bool
) -> None:
    assert ("noRestrictedImports" not in lint(tmp_path, {file: target})) == allowed


def test_a_circle_of_imports_is_refused(tmp_path: Path) -> None:
    assert "noImportCycles" in lint(tmp_path, {"screens/play/a.ts": "./b", "screens/play/b.ts": "./a"})


def test_no_two_style_sheets_define_one_class() -> None:
    """Style sheets stay loaded, so a class of one screen would change another that is opened later."""
    sheets = [sheet for sheet in (FRONTEND / "src").rglob("*.css") if sheet.parent.name != "styles"]
    defined = Counter(
        name for sheet in sheets for name in set(re.findall(r"^\.([\w-]+) \{", sheet.read_text(), re.M))
    )
    assert defined["production"] == 1
    assert [name for name, count in defined.items() if count > 1] == []
