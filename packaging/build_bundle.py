"""Build a folder that runs kathdesk without Python. It needs kathdesk and PyInstaller installed.

python packaging/build_bundle.py OUTPUT
"""

import argparse
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

import PyInstaller.__main__
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
ICON = HERE.parent / "resources" / "icons" / "kathdesk.svg"


def draw_icon(path: Path) -> None:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(512, 512))
    if not reader.read().save(str(path)):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")


def add_licences(folder: Path) -> None:
    shutil.copy(HERE / "bundle" / "README.txt", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "LICENSE-Apache-2.0.txt")
    gpl = next(file for file in distribution("udapi").files or () if file.name.startswith("LICENSE"))
    (folder / "LICENSE-GPL-3.0.txt").write_bytes(gpl.read_binary())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="gets the folder `kathdesk`, and `build` for scratch")
    output = parser.parse_args().output.resolve()
    scratch, folder = output / "build", output / "kathdesk"
    scratch.mkdir(parents=True, exist_ok=True)
    draw_icon(scratch / "kathdesk.png")
    PyInstaller.__main__.run(
        [str(HERE / "kathdesk.spec"), "--noconfirm", f"--distpath={output}", f"--workpath={scratch}"]
    )
    if sys.platform == "darwin":
        # The app holds everything, and a file added inside it would break its signature.
        shutil.rmtree(folder)
        folder.mkdir()
        (output / "kathdesk.app").rename(folder / "kathdesk.app")
    else:
        shutil.copytree(HERE / "bundle" / sys.platform, folder, dirs_exist_ok=True)
        shutil.copy(ICON, folder)
    add_licences(folder)


if __name__ == "__main__":
    main()
