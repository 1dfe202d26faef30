"""A backup is a zip of what the data folder needs: the database, and the key that its sessions are signed with."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from .environment import DATABASE_FILE, KEY_FILE

BEFORE_MIGRATING = "before-migrating"
MOST_KEPT = 5


def dated_path(prefix: str) -> Path:
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{prefix}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"


def back_up(path: Path) -> None:
    """Consistent while the site runs, and whole or not there at all."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        copy, draft = Path(folder, DATABASE_FILE), Path(folder, "draft.zip")
        connection.ensure_connection()
        with closing(sqlite3.connect(copy)) as target:
            connection.connection.backup(target)
        draft.touch(mode=0o600)  # It holds live seeds and the key.
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.write(copy, DATABASE_FILE)
            archive.writestr(KEY_FILE, settings.SECRET_KEY)
        draft.replace(path)


def back_up_if_migrating() -> Path | None:
    migrations = MigrationExecutor(connection)
    pending = migrations.migration_plan(migrations.loader.graph.leaf_nodes())
    if connection.vendor != "sqlite" or not pending or not migrations.loader.applied_migrations:
        return None
    back_up(path := dated_path(BEFORE_MIGRATING))
    for old in sorted(path.parent.glob(f"{BEFORE_MIGRATING}-*.zip"))[:-MOST_KEPT]:
        old.unlink()
    return path
