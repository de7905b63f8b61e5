"""Decoys, weasels, cloaks and stealth."""

from functools import partial

from support.secrets.staging import leaking, secret
from support.situation import Situation, blue, red

from bogey.referee.casualties import destroy


def wolf_of(battle):
    return battle.field.fleets[1].ship("Wolf")


def beside(sensors, wolf):
    return Situation(sensors, blue("Vega"), wolf, red("Far", at=(900, 0)))


def the_contact_shows_its_own_firecons(battle, view):
    view.picture.contacts[0].signs = ("FireCons active",) * wolf_of(battle).firecons


def the_contact_has_its_true_mass(battle, view):
    view.picture.contacts[0].mass = wolf_of(battle).design.mass


def the_ghost_follows_its_ship(battle, view):
    view.picture.ghosts[0].contact.x = wolf_of(battle).x


def the_ghost_is_dated_for_its_return(battle, view):
    view.picture.ghosts[0].turn += wolf_of(battle).cloak_turns


def the_ghost_goes_when_its_ship_dies(battle, view):
    view.picture.ghosts = view.picture.ghosts * wolf_of(battle).flying


def the_sign_counts_down(battle, view):
    view.picture.contacts[0].signs += (f"{wolf_of(battle).cloak_turns} turns",)


def the_marker_counts_a_ship_that_stealth_hides(battle, view):
    view.picture.markers[0].count = len(battle.field.fleets[1].line)


def a_decoy(sensors, which):
    wolf = red("Wolf", "" if which else "firecon", at=(0, 40), decoy=bool(which))
    return beside(sensors, wolf).turn().battle


def a_weasel(sensors, which):
    wolf = red("Wolf", "firecon" + ", weasel-capital" * which, at=(0, 40), mass=(120, 12)[which])
    table = beside(sensors, wolf)
    if sensors == "locks":
        table.turn("Vega: lock B2", dice={"Vega lock": [5]})
    return table.battle


def after_cloaking(sensors, orders, parts="cloak"):
    return beside(sensors, red("Wolf", parts, at=(0, 20), speed=4)).turn(red=f"Wolf: {orders}")


def where_a_cloaked_ship_goes(sensors, which):
    return after_cloaking(sensors, f"{'PS'[which]}2; cloak x3").turn().battle


def when_a_cloak_ends(sensors, which):
    return after_cloaking(sensors, f"cloak x{2 + which}").battle


def the_death_of_a_cloaked_ship(sensors, which):
    table = after_cloaking(sensors, "cloak x9")
    if which:
        destroy(table.battle, table["Wolf"])
    return table.turn().battle


def when_a_cloaking_device_ends(sensors, which):
    return after_cloaking(sensors, f"cloak x{2 + which}", "cloak-device").turn().battle


for name in ("suites", "locks", "classic", "open"):
    staging = [
        (where_a_cloaked_ship_goes, the_ghost_follows_its_ship),
        (when_a_cloak_ends, the_ghost_is_dated_for_its_return),
        (the_death_of_a_cloaked_ship, the_ghost_goes_when_its_ship_dies),
        (when_a_cloaking_device_ends, the_sign_counts_down),
    ]
    if name != "open":
        staging += [(a_decoy, the_contact_shows_its_own_firecons)]
        staging += [(a_weasel, the_contact_has_its_true_mass)]
    for twin, leak in staging:
        secret(leak, f"{twin.__name__} under {name}")(partial(twin, name))


def the_contact_has_its_design(battle, view):
    view.picture.contacts[0].design = wolf_of(battle).design


def fitted_with(sensors, fits, orders, which):
    """Some equipment shows. This is no licence for the rest of what lies behind its sign."""
    wolf = red("Wolf", fits[which], at=(0, 40))
    return beside(sensors, wolf).turn(red=orders).battle


for name, fits, orders in [
    ("locks", ("screen", "advanced-screen"), ""),
    ("locks", ("screen", "screen x2"), ""),
    ("locks", ("holofield", "holofield, screen"), ""),
    ("locks", ("stealth", "stealth-field"), ""),
    ("locks", ("cloak-device", "cloak-device, screen, stealth, holofield"), "Wolf: cloak x2"),
    ("classic", ("stealth", "stealth-field"), ""),
    ("classic", ("stealth x2", "stealth, stealth-field x2"), ""),
    ("suites", ("holofield", "holofield x2, screen"), ""),
    ("suites", ("cloak", "cloak-field"), "Wolf: cloak x1"),
]:
    title = f"{fits[0]} or {fits[1]} on a bogey under {name}"
    secret(the_contact_has_its_design, title)(partial(fitted_with, name, fits, orders))


def a_lock_on_a_ship_that_cloaks(which):
    ships = blue("Vega", "cloak"), red("Wolf", at=(0, 20))
    orders = {"blue": "Vega: cloak x1", "red": "Wolf: lock B1"}
    return Situation("locks", *ships).turn(**orders, dice={"Wolf lock": [1 + 2 * which]}).battle


secret(leaking(lambda battle: battle.umpire.plots[1].tracks[0].level))(a_lock_on_a_ship_that_cloaks)


@secret(leak=leaking(lambda battle: wolf_of(battle).stealth_lost))
def a_stealth_field_that_is_switched_off_under_suites(which):
    table = beside("suites", red("Wolf", "stealth-field", at=(0, 30)))
    return table.turn(red="Wolf: unstealth" * which).battle


@secret(leak=the_marker_counts_a_ship_that_stealth_hides)
def a_ship_that_stealth_keeps_out_of_range(which):
    reds = [red("Fox", at=(0, 60)), red("Wolf", "stealth", at=(0, 61))][: 1 + which]
    return Situation("suites", blue("Vega"), *reds).turn().battle
