"""Many rows are written in short transactions, with the lock free between them."""

import pytest
from django.db import connection

from games.tables.models import Job
from games.tables.storage import batches

pytestmark = pytest.mark.django_db(transaction=True)


def test_items_are_drawn_outside_the_lock_and_stored_in_order_inside_it():
    stored = []

    def items():
        for number in range(3000):
            assert not connection.in_atomic_block
            yield number

    batches.write(items(), lambda batch: stored.append((connection.in_atomic_block, batch)))
    assert [number for _, batch in stored for number in batch] == list(range(3000))
    assert all(locked and len(batch) <= batches.MOST_A_BATCH for locked, batch in stored)


def test_a_failed_check_stops_an_insert_between_batches():
    def only_into_an_empty_table():
        if Job.objects.exists():
            raise LookupError

    with pytest.raises(LookupError):
        batches.insert((Job(kind="x") for _ in range(50)), only_into_an_empty_table)
    assert Job.objects.count() == 1


def test_rows_are_inserted_and_deleted():
    batches.insert(Job(kind="odd" if number % 2 else "even", version=number) for number in range(100))
    batches.delete(Job.objects.filter(kind="odd"))
    assert sorted(Job.objects.values_list("version", flat=True)) == list(range(0, 100, 2))
