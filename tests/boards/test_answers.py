"""A game's answers about its board, kept on a sheet. Every figure is test data."""

from msgspec.structs import replace

from games.boards.answers import with_answers
from games.boards.printed import board_of, sheet_from
from games.boards.sheet import SheetTerritory
from tests.editions.world_at_war.table import FIGURES, Xeno


def evening(board=None):
    """The game, and all that it asked."""
    game = Xeno(board=board, **({} if board else FIGURES))
    steps = [("purchase", {"units": {"tank": 2}}), ("capture", {"territory": "egypt"}), ("end_turn", {})]
    return game, [asked for kind, fields in steps for asked in game.answering(kind, **fields)[0]]


def kept(game, sheet=None, prefer="sheet"):
    return with_answers(game.engine.position(game.state), game.board, sheet, prefer)


def line(sheet, territory):
    return next(land for land in sheet.territories if land.id == territory)


def changed(sheet, *lines, without=None):
    lands = {land.id: land for land in (*sheet.territories, *lines) if land.id != without}
    return replace(sheet, territories=tuple(lands.values()))


def test_a_game_on_the_printed_board_makes_a_sheet_on_which_nothing_is_asked_again():
    game, asked = evening()
    game.do("describe_territory", name="Mexico", ipc=2, owner="neutral", region="north-america")
    first = kept(game)
    assert len(asked) == 3
    assert {"Egypt, owner: Britain", "Germany, tank: 5", "Mexico: added"} <= set(first.changes)
    first.sheet.check_names()
    again, asked = evening(board_of(first.sheet, game.engine.edition))
    assert asked == []
    assert again.ipcs("germany") == game.ipcs("germany")
    assert again.board.territory("mexico").region == "north-america"
    assert line(first.sheet, "egypt").factory is None
    assert (kept(game, first.sheet).sheet, kept(game, first.sheet).changes) == (first.sheet, [])


def test_what_the_sheet_was_given_meanwhile_stands_unless_the_game_is_preferred():
    game, _ = evening()
    sheet = sheet_from(game.board, game.engine.edition)
    edits = replace(line(sheet, "egypt"), ipc=3), replace(line(sheet, "india"), ipc=4)
    sheet = changed(sheet, *edits)
    for prefer, value in (("sheet", 3), ("game", 1)):
        merged = kept(game, sheet, prefer)
        assert merged.clashes == ["Egypt, value: 3 on the sheet, 1 in this game"]
        egypt = line(merged.sheet, "egypt")
        assert (egypt.ipc, egypt.owner, line(merged.sheet, "india").ipc) == (value, "uk", 4)


def test_a_territory_is_neither_doubled_nor_brought_back_unasked():
    game, _ = evening()
    game.do("describe_territory", name="Norway", ipc=2, owner="neutral")
    sheet = sheet_from(game.board, game.engine.edition)
    merged = kept(game, changed(sheet, SheetTerritory("norge", "norway"), without="egypt"))
    ids = {land.id for land in merged.sheet.territories}
    assert (line(merged.sheet, "norge").ipc, ids & {"norway", "egypt"}) == (2, set())
    assert merged.clashes == ["Egypt: removed from the sheet"]


def test_a_value_that_the_banker_amends_is_kept_but_not_one_that_play_has_changed():
    game = Xeno(round=2)
    game.do("describe_territory", territory="syria", ipc=2)
    game.capture("russia")
    assert kept(game).changes == ["Syria, value: 2"]


def test_a_sheet_whose_owner_added_belgium_before_it_was_listed_keeps_that_one():
    game, _ = evening()
    sheet = changed(
        kept(game).sheet, SheetTerritory("belgium", "Belgium", 2, "neutral"), without="netherlands"
    )
    again = Xeno(board=board_of(sheet, game.engine.edition))
    assert again.answering("capture", territory="belgium")[0] == []
    assert (again.production("germany"), again.production("france")) == (19 + 2, 21)
    assert kept(again, sheet).sheet == sheet
