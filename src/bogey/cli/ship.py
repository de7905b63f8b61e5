"""`bogey ship`: read and price the designs in a file or share link."""

import sys
from os.path import isfile
from pathlib import Path

import click

from bogey.cli.common import Texts, catalog_option, json_option, print_json
from bogey.formats.design_table import design_warnings, unsupported
from bogey.formats.files import MOST_BYTES, built_in_files
from bogey.formats.fleets import Fleet, merged
from bogey.formats.imports.share_link import is_link
from bogey.formats.ship_files import ShipFile, catalog_of
from bogey.rules.design import Design
from bogey.rules.pricing import price
from bogey.rules.refusals import Illegal


@click.command()
@click.argument("file")
@catalog_option
@click.option("--bill", is_flag=True, help="Show the mass and points of every part.")
@click.option("--toml", "as_toml", is_flag=True, help="Print the designs as Bogey's own TOML.")
@json_option
def ship(file: str, catalogs: Texts, bill: bool, as_toml: bool, as_json: bool) -> None:
    """Read and price every design in a scenario, ship file or share link.

    FILE is from ftShipBuilder, the Full Thrust Fleet Manager or Bogey. It may also be a share
    link in quotes, the name of a built-in fleet or scenario, or - for standard input.
    """
    if as_json and as_toml:
        raise Illegal("--json and --toml each take the whole output; give one of them")
    fleets = _open(file).fleets(catalog_of(_open(catalog) for catalog in catalogs))
    if as_json:
        print_json([row for fleet in fleets for row in _rows(fleet)])
    elif as_toml:
        from bogey.formats.saving import fleet_toml

        click.echo(fleet_toml(merged(fleets)).encode(), nl=False)
    else:
        click.echo("\n\n".join("\n".join(_listing(fleet, bill)) for fleet in fleets))
    if as_json or as_toml:
        for remark in (remark for fleet in fleets for remark in fleet.remarks):
            click.echo(remark, err=True)


def _open(source: str) -> ShipFile:
    if source == "-":
        return ShipFile(sys.stdin.buffer.read(MOST_BYTES + 1), "standard input")
    if not isfile(source):
        if is_link(source):
            return ShipFile(source.encode(errors="replace"), "share link")
        if built_in := {**built_in_files(), **built_in_files("fleets")}.get(source.lower()):
            return ShipFile.at(built_in, source)
    return ShipFile.at(Path(source))


def _notes(fleet: Fleet, design: Design) -> list[str]:
    return fleet.notes.get(design, []) + design_warnings(design, fleet.prices)


def _rows(fleet: Fleet) -> list[dict[str, object]]:
    return [
        {
            "name": design.name,
            "mass": design.mass,
            "mass_used": (cost := price(design, fleet.prices)).mass_used,
            "points": cost.points,
            "fighter_points": cost.fighter_points,
            "unsupported": unsupported(design),
            "fleet": fleet.name,
            "role": design.role,
            "notes": _notes(fleet, design),
        }
        for design in fleet.designs
    ]


def _listing(fleet: Fleet, bill: bool) -> list[str]:
    titles = [f"{d.name} ({d.role})" if d.role else d.name for d in fleet.designs]
    width = min(48, max([24, *map(len, titles)]))

    def line(title: str, *figures: object) -> str:
        return (f"  {title:{width}}" + "".join(f"{figure:>9}" for figure in figures)).rstrip()

    lines = [fleet.name, line("Design", "Mass", "Used", "Points", "Fighters")]
    for title, design in zip(titles, fleet.designs, strict=True):
        cost = price(design, fleet.prices)
        lines.append(
            line(title, design.mass, cost.mass_used, cost.points, cost.fighter_points or "")
        )
        if bill:
            lines += [line(f"  {item.name}", "", item.mass, item.points) for item in cost.items]
        lines += [f"    ! {note}" for note in _notes(fleet, design)]
    for name in fleet.conditions:
        lines.append(f"  {name} starts with {', '.join(fleet.sheet_of(name).damage())}")
    if len(fleet.ships) > 1:
        lines.append(f"  {len(fleet.ships)} ships, {fleet.points():,} points with their fighters")
    return lines + [f"  ! {remark}" for remark in fleet.remarks]
