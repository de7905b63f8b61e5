import base64
import tomllib

import pytest
from support.ship_files import as_bytes, heron, managed_fleet, managed_heron

from bogey.formats.built_ins import built_in_files
from bogey.formats.saving import scenario_table
from bogey.formats.scenarios import load_scenario
from bogey.rules.geometry import ALL_ARCS, AP, FP, FS, A, F
from bogey.store.library import Library
from bogey.web.shipyard import design_routes, fleet_routes, scenario_routes
from bogey.web.shipyard.design_draft import dialled

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def call(server):
    client = server.host()

    def call(path, body=None, status=200, **query):
        method = "GET" if body is None else "POST"
        response = client.request(method, f"api/shipyard/{path}", json=body, params=query)
        assert response.status_code == status, response.text
        return response.json() if "json" in response.headers["content-type"] else response.text

    return call


def upload(value):
    return {"name": "upload", "data": base64.b64encode(as_bytes(value)).decode()}


def changed(call, route, draft, *changes):
    for change in changes:
        answer = call(f"{route}/draft", {"draft": draft, "change": change})
        draft = answer["draft"]
    return answer


def test_every_route_needs_the_host_key(server):
    stranger = server.client()
    routes = [
        r for part in (fleet_routes, design_routes, scenario_routes) for r in part.router.routes
    ]
    answers = {stranger.request(*r.methods, r.path, json={}).status_code for r in routes}
    assert answers == {401}
    assert stranger.get("scenario.schema.json").json()["title"] == "Bogey scenario"


def test_an_import_is_kept_beside_its_namesake_with_its_notes_and_shown_as_text(call):
    ship = heron(name=MARKUP, points=1, notes=MARKUP, silhouette="<svg id=silhouette>")
    files = {"files": [upload({"name": "../Marsh", "ships": [ship]})]}
    assert [call("imports", files), call("imports", files)] == [["marsh"], ["marsh-2"]]
    page = "".join(call("fleet", key="marsh").values()) + call("fleets")
    assert "The file says 1 points" in page
    assert "&lt;img" in page
    assert "<img" not in page
    assert "silhouette" not in page


def test_a_refused_import_keeps_nothing_and_a_catalog_serves_later_ones(call, server):
    before = Library(server.data_dir).fleet_files.files()
    fleet = upload(managed_fleet({"design_id": "fb:fb1:h", "name": "Egret"}))
    refusal = call("imports", {"files": [upload(heron()), fleet]}, 422)
    assert "fb_fb1.json" in refusal["detail"]
    assert Library(server.data_dir).fleet_files.files() == before
    call("imports", {"files": [upload({"designs": [managed_heron(id="fb:fb1:h")]})]})
    (key,) = call("imports", {"files": [fleet]})
    assert list(Library(server.data_dir).fleet(key).ships) == ["Egret"]


def test_nothing_sent_through_the_page_can_name_a_file(call, server):
    secret = server.data_dir / "secret.toml"
    secret.write_text("[design.Secret]\nmass = 5\nhull = 1\nthrust = 1")
    scenario = f"sensors = 'open'\nfleets = ['{secret}']".encode()
    assert "can name no file" in call("scenarios", upload(scenario), 422)["detail"]
    assert "can name no file" in call("imports", {"files": [upload(scenario)]}, 422)["detail"]
    for key in ("../../secret", f"built-in:{secret}"):
        call("fleet", status=422, key=key)
        call("scenario", status=422, key=key)


def test_a_refit_reaches_the_fleets_ships_and_a_built_in_fleet_never_changes(call, server):
    (key,) = call("imports", {"files": [upload({"name": "Refit", "ships": [heron(), heron()]})]})
    call("fleet", {"do": "rename-ship", "ship": "Heron 2", "value": "Egret"}, key=key)
    draft = call("design", fleet=key, heading="Heron")
    answer = changed(call, "design", draft, {"do": "suite-class", "number": 3})
    for words in ("4 mass, 20 points", "Give up 2 armour", "Enlarge the ship to mass 72", '120"'):
        assert words in answer["panels"]["suite"]
    draft = changed(call, "design", answer["draft"], {"do": "fit", "number": 0})["draft"]
    call("design/save", {"draft": draft, "fleet": key, "heading": "Heron"})
    egret = Library(server.data_dir).fleet(key).ships["Egret"]
    assert [(suite.level, suite.arcs) for suite in egret.fitted("suite")] == [(3, F)]
    kept = call("design/save", {"draft": draft, "fleet": "built-in:lantern", "heading": "Spark"})
    assert (kept["fleet_name"], kept["heading"]) == ("My designs", "Heron")


def test_a_half_typed_design_is_explained_and_cannot_be_saved(call):
    draft = call("design") | {"hull": None}
    assert call("design/draft", {"draft": draft})["fault"].startswith("Hull boxes: it is missing")
    call("design/save", {"draft": draft}, 422)


@pytest.mark.parametrize(
    ("arcs", "pressed", "most", "then"),
    [
        (F, 1, 6, F | FS),
        (FP | F | FS, 1, 6, FP | F),
        (F, 0, 6, F),
        (F, 3, 6, A),
        (FP | F | FS, 4, 3, A | AP | FP),
        (ALL_ARCS, 3, 6, ALL_ARCS ^ A),
    ],
)
def test_the_dial_toggles_an_arc_or_else_swings_the_mount(arcs, pressed, most, then):
    assert dialled(arcs, pressed, most) == then


def test_a_zone_carries_its_ships_and_nothing_is_dragged_off_the_table(call):
    draft = call("scenario")
    draft["looking"]["fleet"] = "built-in:lantern"
    spark = {"do": "add-ship", "name": "Spark"}
    answer = changed(call, "scenario", draft, spark, spark, {"do": "drag-ship", "x": -5, "y": 30.2})
    assert answer["fault"].startswith("Red has no ships")
    ships = answer["draft"]["sides"][0]["ships"]
    assert [(ship["name"], ship["at"]) for ship in ships] == [
        ("Spark", [0, 30]),
        ("Spark 2", [8.5, 28]),
    ]
    far = {"do": "drag-zone", "number": 4, "x": 500, "y": 500}
    blue = changed(call, "scenario", answer["draft"], {"do": "zone"}, far)["draft"]["sides"][0]
    assert blue["zone"] == [59.5, 38, 72, 48]
    assert [ship["at"] for ship in blue["ships"]] == [[59.5, 44], [68, 42]]


@pytest.mark.parametrize(
    "name", ["convoy", "missile-ambush", "first-suites", "hunt", "recon", "minefield"]
)
def test_a_scenario_passes_through_the_editor_unchanged(call, name):
    draft = call("scenario", key=f"built-in:{name}")
    for tab in ("battle", "forces", "goals", "rulings"):
        draft["looking"] |= {"tab": tab, "seen_by": 1 if tab == "goals" else None}
        answer = call("scenario/draft", {"draft": draft})
        assert answer["fault"] == ""
        assert ("What Red sees" in answer["map"]) == (tab == "goals")
    saved = tomllib.loads(call("scenario/file", {"draft": answer["draft"]}))
    assert saved == scenario_table(load_scenario(name))


def test_ships_imported_into_a_fleet_join_it(server, call):
    (key,) = call("imports", {"files": [upload({"name": "Growing", "ships": [heron()]})]})
    more = upload({"name": "Other", "ships": [heron(), {**heron(), "name": "Stork", "mass": 72}]})
    assert call("imports", {"files": [more], "into": key}) == [key]
    fleet = Library(server.data_dir).fleet(key)
    assert (fleet.name, list(fleet.ships)) == ("Growing", ["Heron", "Heron 2", "Stork"])
    assert list(fleet.by_heading()) == ["Heron", "Stork"]
    call("imports", {"files": [more], "into": "built-in:lantern"}, status=422)


def test_comments_outlive_an_upload_a_save_a_copy_and_a_download(call, server):
    typed = built_in_files()["first-locks"].read_text("utf-8") + "# Mine.\n"
    key = call("scenarios", upload(typed.encode()))
    keeping = {"draft": call("scenario", key=key) | {"turns": 3}, "key": key}
    call("scenario/save", keeping)
    library = Library(server.data_dir)
    assert library.scenario_files.text(key) == call("scenario/file", keeping)
    assert "turns = 3" in library.scenario_files.text(key)
    assert library.scenario_files.text(key).endswith("# Mine.\n")

    fleet = b"[design.Tub]\nmass = 9  # Mine.\nhull = 1\nthrust = 1"
    key = library.fleet_files.put(fleet, "tubs")
    draft = call("design", fleet=key, heading="Tub") | {"name": "Barge", "mass": 10}
    call("design/save", {"draft": draft, "fleet": key, "heading": "Tub"})
    copy = call("fleet", {"do": "copy"}, key=key)
    assert "[design.Barge]\nmass = 10  # Mine.\n" in call("fleet.toml", key=copy)


def test_a_fleet_cannot_grow_past_what_can_be_opened(call, server):
    ships = "".join(f'{{name = "{n}", design = "Tub"}},' for n in range(1000))
    fleet = f"ship = [{ships}]\n[design.Tub]\nmass = 9\nhull = 1\nthrust = 1"
    library = Library(server.data_dir)
    key = library.fleet_files.put(fleet.encode(), "full")
    refusal = call("fleet", {"do": "add-ship", "design": "Tub"}, 422, key=key)
    assert "limit of 1,000 ships" in refusal["detail"]
    assert library.fleet_files.text(key) == fleet
    library.fleet_files.delete(key)


def test_a_later_catalog_replaces_an_earlier_one_s_designs(call, server):
    for mass in (70, 80):
        call("imports", {"files": [upload({"designs": [managed_heron(id="fb:x:y", tmf=mass)]})]})
    (key,) = call("imports", {"files": [upload(managed_fleet({"design_id": "fb:x:y"}))]})
    assert Library(server.data_dir).fleet(key).designs[0].mass == 80


@pytest.mark.parametrize(("kind", "goals_left"), [("destroy", 0), ("protect", 1)])
def test_a_goal_goes_with_its_last_ship_whatever_was_chosen_for_another_kind(
    call, kind, goals_left
):
    draft = call("scenario", key="built-in:first-locks")
    blue, red = draft["sides"]
    chosen = [red["ships"][0]["id"], *([blue["ships"][0]["id"]] if kind == "destroy" else [])]
    blue["goals"], red["goals"] = [{"kind": kind, "ships": chosen}], []
    draft["looking"]["side"] = 1
    answer = changed(call, "scenario", draft, {"do": "remove-ship", "number": 0})
    assert len(answer["draft"]["sides"][0]["goals"]) == goals_left
    assert bool(answer["news"]) == (not goals_left)
