"""Whose assets are built: the shared ones, or those of the pack that the variable PACK names."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PACK = os.environ.get("PACK", "")
ASSETS = ROOT / "content" / PACK / "assets" if PACK else ROOT / "assets"
SOURCES = ASSETS / "source"
CONTACT_SHEETS = ROOT / "build" / "contact" / PACK
