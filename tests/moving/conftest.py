import pytest
from django.test import TestCase

from evennia_changeling.world.services.kernel import sheet_store
from evennia_changeling.world.services.transfer import sheet_files
from evennia_changeling.world.services.transfer.residents import Residents


@pytest.fixture
def bring_in(table, settings):
    """Import a file, and return its faults."""
    settings.START_LOCATION = table.room.dbref

    def run(text, *ignoring):
        reading = sheet_files.read(text if isinstance(text, bytes) else text.encode(), ignoring)
        if not reading.faults:
            with TestCase.captureOnCommitCallbacks(execute=True):
                sheet_files.carry_out(reading, "roster")
        return reading.faults

    return run


def sheet_of(name):
    return sheet_store.read(Residents().named(name))
