"""The only things about a run that are not decided by the workbook and the secret."""

import uuid
from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def run_id() -> str:
    return uuid.uuid4().hex[:16]
