"""Nothing in the library is lost, doubled or changed behind the host's back."""

import base64
import errno
from pathlib import Path

import pytest
from support.ship_files import as_bytes, heron

from bogey.store.library import Library

NAMING = """# Club night.
name = "Marsh"
sensors = "open"
fleets = ["../fleets/waders.toml"]
ship = [
  { side = "Blue", name = "A", design = "Waders/Heron", at = [0, 0] },
  { side = "Red", name = "B", design = "heron", at = [9, 0] },
]
"""


@pytest.fixture
def library(server):
    for path in server.data_dir.glob("library/*/*"):
        path.unlink()
    return Library(server.data_dir)


@pytest.fixture
def call(server, library):
    client = server.host()

    def call(path, body=None, status=200, method="", once="", **query):
        response = client.request(
            method or ("GET" if body is None else "POST"),
            f"api/shipyard/{path}",
            json=body,
            params=query,
            headers={"Idempotency-Key": once} if once else {},
        )
        assert response.status_code == status, response.text
        is_json = response.text and "json" in response.headers["content-type"]
        return response.json() if is_json else response.text

    return call


def upload(value):
    return {"name": "upload", "data": base64.b64encode(as_bytes(value)).decode()}


def waders(call, name="Waders"):
    ships = [heron(points=1), heron(name="Stork", mass=72)]
    return call("imports", {"files": [upload({"name": name, "ships": ships})]})[0]


def saved_convoy(call, library):
    call("scenario/save", {"draft": call("scenario", key="built-in:convoy")})
    (key,) = library.scenarios()
    return key


def edited(call, draft, **change):
    return call("scenario/draft", {"draft": draft, "change": change or None})


def test_a_scenario_that_another_tab_has_saved_is_not_written_over(call, library):
    key = saved_convoy(call, library)
    first, second = call("scenario", key=key), call("scenario", key=key)
    call("scenario/save", {"draft": first | {"turns": 20}, "key": key})
    late = {"draft": second | {"turns": 30}, "key": key}
    assert "changed elsewhere" in call("scenario/save", late, 409)["detail"]
    copy = call("scenario/save", late | {"as_copy": True})
    assert copy["name"] == "The convoy (copy)"
    assert [library.scenario(each).turns for each in (key, copy["key"])] == [20, 30]
    again = second | {"turns": 31, "version": copy["version"]}
    assert call("scenario/save", {"draft": again, "key": copy["key"]})["key"] == copy["key"]


def test_a_design_that_another_tab_has_saved_is_not_written_over(call, library):
    key = waders(call)
    first, stork = (call("design", fleet=key, heading=name) for name in ("Heron", "Stork"))
    place = {"fleet": key, "heading": "Heron"}
    call("design/save", {"draft": first | {"mass": 80}, **place})
    call("design/save", {"draft": first | {"armour": 9}, **place}, 409)
    call("design/save", {"draft": stork | {"mass": 90}, "fleet": key, "heading": "Stork"})
    call("design/save", {"draft": first | {"armour": 9}, **place, "as_copy": True})
    figures = [(design.mass, design.armour) for design in library.fleet(key).designs]
    assert figures == [(80, 2), (90, 2), (70, 9)]


def test_a_design_whose_fleet_has_been_deleted_can_still_be_saved(call, library):
    key = waders(call)
    draft = call("design", fleet=key, heading="Heron")
    for _ in range(2):
        call("fleet", status=204, method="DELETE", key=key)
    kept = call("design/save", {"draft": draft, "fleet": key, "heading": "Heron"})
    assert [design.name for design in library.fleet(kept["fleet"]).designs] == ["Heron"]


@pytest.mark.parametrize(("change", "note"), [({}, "The file says 1"), ({"hull": 9}, "As import")])
def test_a_refit_keeps_the_import_s_warnings(call, change, note):
    key = waders(call)
    draft = call("design", fleet=key, heading="Heron") | change
    call("design/save", {"draft": draft, "fleet": key, "heading": "Heron"})
    assert note in call("fleet", key=key)["fleet"]
    assert "says 1 points" in call("fleet", key=key)["fleet"]


@pytest.mark.parametrize("loss", ["fleet", "design", "fleet's name", "design's name"])
def test_a_scenario_outlives_what_it_names_in_a_fleet(call, library, loss):
    key = waders(call)
    library.scenario_files.put(NAMING.encode(), "marsh")
    if loss == "fleet":
        call("fleet", status=204, method="DELETE", key=key)
    elif loss == "design":
        call("fleet", {"do": "remove-design", "design": "Heron"}, key=key)
    elif loss == "fleet's name":
        call("fleet", {"do": "rename", "value": "Divers"}, key=key)
    else:
        draft = call("design", fleet=key, heading="Heron") | {"name": "Egret"}
        call("design/save", {"draft": draft, "fleet": key, "heading": "Heron"})
    assert [ship.design.name for ship in library.scenario("marsh").ships] == ["Heron"] * 2
    assert library.scenario_files.text("marsh").startswith("# Club night.")


def test_a_scenario_follows_a_fleet_for_as_long_as_it_can(call, library):
    key = waders(call)
    library.scenario_files.put(NAMING.encode(), "marsh")
    call("fleet", {"do": "remove-design", "design": "Stork"}, key=key)
    assert library.scenario_files.text("marsh") == NAMING
    library.scenario_files.put(NAMING.replace("[9, 0]", "[9]").encode(), "marsh", "marsh")
    assert "marsh.toml uses this fleet" in call("fleet", None, 422, "DELETE", key=key)["detail"]
    assert library.fleet(key).designs


def test_a_goal_stays_with_its_ship_and_its_enemy_through_renaming(call, library):
    goal = '\n[side.Blue]\ngoals = [{ kind = "destroy", side = "Red", ships = ["B"] }]'
    third = '{ side = "Red", name = "C", design = "Heron", at = [9, 9] },\n]\n'
    waders(call)
    library.scenario_files.put((NAMING[:-2] + third + goal).encode(), "marsh")
    draft = call("scenario", key="marsh")
    draft["sides"][1]["name"] = "Gold"
    for place, name in enumerate(["Prize", "B"]):
        draft["sides"][1]["ships"][place]["name"] = name
        draft = edited(call, draft)["draft"]
    call("scenario/save", {"draft": draft, "key": "marsh"})
    assert str(*library.scenario("marsh").forces[0].goals) == "Destroy Prize"
    assert library.scenario("marsh").forces[0].goals[0].side == "Gold"

    draft["looking"]["side"] = 1
    answer = edited(call, draft, do="remove-ship", number=0)
    assert (answer["draft"]["sides"][0]["goals"], answer["fault"]) == ([], "")
    assert "goal" in answer["news"]


@pytest.mark.parametrize("what", ["import", "copy", "ship", "upload", "scenario"])
def test_a_request_whose_answer_was_lost_acts_once(call, library, what):
    key = waders(call)
    convoy = call("scenario", key="built-in:convoy")
    path, body = {
        "import": ("imports", {"files": [upload(heron())]}),
        "copy": ("fleet", {"do": "copy"}),
        "ship": ("fleet", {"do": "add-ship", "design": "Heron"}),
        "upload": ("scenarios", upload(call("scenario/file", {"draft": convoy}).encode())),
        "scenario": ("scenario/save", {"draft": convoy}),
    }[what]
    held = []
    for _ in range(2):
        call(path, body, once=what, key=key)
        held.append({path: path.read_text() for path in library.data_dir.glob("library/*/*")})
    assert held[0] == held[1]


def test_a_ship_cannot_take_a_name_that_is_in_use(call, library):
    key = waders(call)
    refusal = call("fleet", {"do": "rename-ship", "ship": "Stork", "value": "HERON"}, 422, key=key)
    assert "already has a ship called Heron" in refusal["detail"]
    call("fleet", {"do": "rename-ship", "ship": "Stork", "value": "STORK"}, key=key)
    assert list(library.fleet(key).ships) == ["Heron", "STORK"]


@pytest.mark.parametrize("name", ["CON", "nul", "Com1", "LPT9", "aux."])
def test_no_file_takes_a_name_that_windows_keeps_for_a_device(call, library, name):
    key = waders(call, name)
    assert key != name.lower().rstrip(".")
    assert library.fleet(key).name == name


def test_a_delete_that_the_folder_forbids_is_explained(call, library, monkeypatch):
    keys = {"fleet": waders(call), "scenario": saved_convoy(call, library)}

    def forbid(path, **_):
        raise PermissionError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "unlink", forbid)  # A folder's mode does not stop root.
    for kind, key in keys.items():
        detail = call(kind, None, 422, "DELETE", key=key)["detail"]
        assert "cannot be deleted" in detail
        assert "Read-only file system" in detail


def without_ids(draft):
    if isinstance(draft, list):
        return [without_ids(each) for each in draft]
    if isinstance(draft, dict):
        return {k: without_ids(v) for k, v in draft.items() if k not in ("id", "version")}
    return draft


def test_unfinished_work_is_saved_and_opens_as_it_was_left(call, library):
    draft = call("scenario") | {"name": "Half done", "table": [None, 40], "turns": 5000}
    for change in [{"do": "add-fleet", "name": "built-in:lantern"}, {"do": "add-goal"}]:
        draft = edited(call, draft, **change)["draft"]
    draft["sides"][0]["ships"][0] |= {"name": "", "at": [3, None], "course": 13}
    draft["rules"] = {"passive_bands": [1, "x"]}
    key = call("scenario/save", {"draft": draft})["key"]
    opened = call("scenario", key=key)
    for part in ("name", "table", "turns", "rules", "design", "sides"):
        assert without_ids(opened[part]) == without_ids(draft[part])
    assert edited(call, opened)["fault"] == "Red has no ships yet; add some under Forces"
    listing = call("scenarios")
    assert ("Edit Half done" in listing, "Play Half done" in listing) == (True, False)


def test_a_broken_file_that_the_editor_could_not_keep_whole_is_not_opened(call, library):
    library.scenario_files.put(NAMING.encode(), "marsh")
    assert "no file or built-in fleet" in call("scenario", status=422, key="marsh")["detail"]


@pytest.mark.parametrize("count", [None, 0, 1.5])
def test_a_system_with_no_whole_count_is_a_fault_and_is_not_dropped(call, count):
    draft = call("design")
    draft["rows"][0]["count"] = count
    assert call("design/draft", {"draft": draft})["fault"].startswith("FireCon, count: ")
    call("design/save", {"draft": draft}, 422)


def test_the_editor_s_faults_use_its_own_labels(call):
    assert call("design/draft", {"draft": call("design") | {"hull": None}})["fault"].startswith(
        "Hull boxes: it is missing"
    )
    draft = call("scenario", key="built-in:first-locks")
    draft["sides"][0]["ships"][0]["name"] = ""
    assert edited(call, draft)["fault"].startswith("Ship 1, Name: it is blank; give a name, of")
