from scoring.seating.numbering import number_tables

TABLES = [(1, 2, None), (3, 4, 5), (6, 7, 8)]


def test_the_other_tables_take_the_lowest_free_numbers():
    assert number_tables(TABLES, {6: 1, 2: 40, 99: 2}) == {0: 40, 1: 2, 2: 1}


def test_where_pins_disagree_most_entrants_are_suited():
    assert number_tables(TABLES, {1: 3, 3: 3, 4: 3, 5: 9}) == {0: 1, 1: 3, 2: 2}
