"""Fleets that come as files: other tools', with their catalogs, and Bogey's own."""

import pytest
from click.testing import CliRunner
from support.musters import GLAIVE, blind_game, fleet_file
from support.ship_files import as_bytes, managed_fleet, managed_heron

import bogey
from bogey.cli.main import bogey as command
from bogey.formats.mail.saved import Mail
from bogey.web.muster.draft import FleetDraft, FleetEdit
from bogey.web.shipyard.fleet_routes import Upload

BOOK_ID = "fb:fb1:heron"
CATALOG = as_bytes({"designs": [managed_heron(id=BOOK_ID), managed_heron(name="Egret")]})
FLEET = as_bytes(
    managed_fleet(
        {"name": "Grey", "design_id": BOOK_ID},
        {"name": "Lame", "design_id": BOOK_ID, "damage": {"hull": 2}},
    )
)


def bought(receipt):
    return [line.split(":")[0] for line in receipt.words[:-1]]


def test_the_command_takes_book_designs_from_a_catalog(tmp_path):
    game, fleet, catalog = (tmp_path / name for name in ("g.bogey", "fleet.json", "book.json"))
    fleet.write_bytes(FLEET)
    catalog.write_bytes(CATALOG)
    blind_game(path=game, bots=["Red"]).close()
    muster = ["muster", str(game), "Blue", str(fleet)]
    alone = CliRunner().invoke(command, muster)
    assert (alone.exit_code, "catalog" in alone.output) == (2, True)
    assert CliRunner().invoke(command, [*muster, "--catalog", str(catalog)]).exit_code == 0
    with bogey.open_game(game) as opened:
        ships = opened.report("Blue")["ships"]
    assert {s["name"]: s["full_hull"] - s["hull"] for s in ships} == {"Grey": 0, "Lame": 2}


@pytest.mark.parametrize("files", [(FLEET, CATALOG), (CATALOG, FLEET)], ids=["last", "first"])
def test_a_catalog_that_comes_with_a_fleet_is_not_itself_bought(files):
    game = blind_game()
    mail = Mail("Attached.", attached=tuple(file.decode() for file in files))
    assert bought(game.check("Blue", mail)) == ["Grey", "Lame"]
    draft = FleetDraft(game.view("Blue"), [])
    uploads = [Upload.model_construct(name="a.json", data=file) for file in files]
    draft.apply(FleetEdit(do="import", files=uploads))
    assert [ship.name for ship in draft.ships] == ["Grey", "Lame"]


def test_a_mail_may_bring_a_file_for_each_ship_but_not_lines_as_well():
    game = blind_game()
    assert bought(game.check("Blue", Mail("", attached=(GLAIVE, GLAIVE)))) == ["Glaive", "Glaive 2"]
    with pytest.raises(bogey.Unreadable, match="more than one fleet"):
        game.check("Blue", Mail("buy Torch", attached=(GLAIVE,)))


def test_a_file_with_no_ships_may_extend_a_design_that_is_on_sale():
    receipt = blind_game().check("Blue", '[design.Lamp]\nextends = "Torch"\nwithout = ["firecon"]')
    assert bought(receipt) == ["Lamp"]


def test_what_a_file_says_of_a_ship_and_cannot_have_is_pointed_out():
    game, file = blind_game(), fleet_file(("Vega", "Glaive")) + 'side = "Blue"\n'
    told = game.check("Blue", file + "at = [50, 5]\nspeed = 8\narrives = 2\n").cautions
    assert [caution.split("'")[1] for caution in told[1:]] == ["at", "speed", "arrives"]
    assert game.check("Blue", file + "at = [5, 5]\n").cautions == told[:1]
