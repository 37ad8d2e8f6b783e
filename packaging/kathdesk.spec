# PyInstaller's recipe. Run it through build_bundle.py, which draws the icon and adds the licences.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
ICON = str(Path(workpath).parent / "kathdesk.png")

# Commands and features are imported by name, and so are the encoders that a Hub model may have.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "kathdesk").rglob("*.py")
]
for package in ("auto", "bert", "roberta", "xlm_roberta"):
    modules += collect_submodules(f"transformers.models.{package}")
modules += collect_submodules("huggingface_hub", lambda name: ".cli" not in name)

analysis = Analysis(
    [str(ROOT / "kathdesk" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[
        (str(ROOT / "resources"), "kathdesk_resources"),
        *collect_data_files("udtools"),
        *collect_data_files("kernels"),
        # The metadata holds each library's licence.
        *copy_metadata("kathdesk", recursive=True),
    ],
    excludes=["hypothesis", "mypy", "pytest", "scipy", "sklearn", "tkinter"],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG"]}},
    # The GPL asks for the source.
    module_collection_mode=dict.fromkeys(["kathdesk", "udapi", "udtools"], "pyz+py"),
)
archive = PYZ(analysis.pure)


def program(name, **options):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, icon=icon, **options)


# On Windows and macOS a program has either a console or none, so the window gets a program of its own.
programs = [program("kathdesk")]
if sys.platform != "linux":
    programs.insert(0, program("kathdesk-window", console=False, argv_emulation=sys.platform == "darwin"))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="kathdesk")

if sys.platform == "darwin":
    project = {"CFBundleTypeName": "kathdesk project", "CFBundleTypeExtensions": ["kathdesk"]}
    trees = {"CFBundleTypeName": "CoNLL-U", "CFBundleTypeExtensions": ["conllu"]}
    BUNDLE(
        folder,
        name="kathdesk.app",
        icon=ICON,
        version=version("kathdesk"),
        info_plist={
            "CFBundleExecutable": "kathdesk-window",
            "LSBackgroundOnly": False,
            "CFBundleDocumentTypes": [kind | {"CFBundleTypeRole": "Editor"} for kind in (project, trees)],
        },
    )
