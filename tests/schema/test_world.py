from sheetsgm.engine.tables import Nation, Waiting
from sheetsgm.schema.world import Table, World


def test_added_rows_are_sorted_unless_the_table_keeps_its_order():
    world = World([Table(Nation, {}), Table(Waiting, {})])
    for count, name in enumerate("CAB", 1):
        world[Nation].add(Nation(name=name))
        world[Waiting].add(Waiting(player=name))
        for each in (world.copy(), world):
            assert [row.name for row in each[Nation]] == sorted("CAB"[:count])
            assert [key for key, _ in each[Waiting].items()] == list("CAB"[:count])
