"""A second copy of where each table starts in the file, for a repair that has lost the schema."""

import json

from sqlite_utils import Database as Connection

SETTING = "root_pages"


def record(db: Connection) -> None:
    """Writes only if the copy is missing or out of date."""
    sql = "SELECT name, rootpage FROM sqlite_master WHERE type = 'table' ORDER BY name"
    row = SETTING, json.dumps(dict(db.execute(sql).fetchall()))
    if not db.execute("SELECT 1 FROM settings WHERE key = ? AND value = ?", row).fetchone():
        with db.atomic():
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)


def forget(db: Connection) -> None:
    """Comes before anything that moves the tables, since a wrong copy is worse than none."""
    with db.atomic():
        db.execute("DELETE FROM settings WHERE key = ?", [SETTING])
