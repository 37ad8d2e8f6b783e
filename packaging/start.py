"""Set kathdesk up in `.venv` if need be, and start it.

python3 packaging/start.py [FILE or COMMAND ...]    run the app
python3 packaging/start.py test [PYTEST OPTION ...]   run the tests
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ROOT / "packaging" / "tested-versions.txt"
QT_LIBRARIES = (
    "fontconfig libdbus-1-3 libegl1 libgl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
    " libxkbcommon-x11-0"
)


def run(*command: object) -> None:
    """Set-up talks on standard error, so that a command's own output stays clean."""
    if subprocess.call([str(word) for word in command], stdout=sys.stderr):
        sys.exit("The set-up did not finish: the cause is above. Run the same command to try again.")


def is_installed(package: str) -> bool:
    found = subprocess.run(["dpkg-query", "-W", "-f=${Status}\n", package], capture_output=True, check=False)
    return b"ok installed" in found.stdout


def install_qt_libraries() -> bool:
    """False where some are still missing."""
    if not (sys.platform == "linux" and shutil.which("apt-get")):
        return True
    missing = [package for package in QT_LIBRARIES.split() if not is_installed(package)]
    if missing and os.geteuid() != 0:
        print(f"The window needs some libraries: sudo apt-get install {' '.join(missing)}", file=sys.stderr)
        return False
    if missing:
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *missing)
    return True


def set_up(extras: str) -> None:
    recipe = str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes() + VERSIONS.read_bytes()
    mark = ENVIRONMENT / f"ready{extras}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if mark.exists():
        return
    has_libraries = install_qt_libraries()
    print("Setting kathdesk up. This happens once, and takes a few minutes.", file=sys.stderr)
    run(sys.executable, "-m", "venv", ENVIRONMENT)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", VERSIONS, "--editable", f"{ROOT}{extras}")
    if has_libraries:
        mark.touch()


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("kathdesk needs Python 3.11 or later.")
    if words[:1] == ["test"]:
        set_up("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, "-P", "-m", "kathdesk", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
