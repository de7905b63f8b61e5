"""`bogey ship`: read and price the designs in a file or share link."""

from pathlib import Path

import click

from bogey.cli.common import (
    STANDARD_INPUT,
    Texts,
    catalog_option,
    json_option,
    print_json,
    print_lines,
    standard_input,
)
from bogey.formats.design_table import design_warnings, unsupported
from bogey.formats.files import reading
from bogey.formats.fleets import Catalog, Fleet, merged
from bogey.formats.plain_text import printable
from bogey.formats.ship_files import ShipFile, catalog_of, read_source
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
    fleets = ShipFile(*ship_source(file)).fleets(read_catalogs(catalogs))
    if as_json:
        print_json([row for fleet in fleets for row in _rows(fleet)])
    elif as_toml:
        from bogey.formats.saving import fleet_toml

        click.echo(fleet_toml(merged(fleets)).encode(), nl=False)
    else:
        print_lines([line for fleet in fleets for line in ["", *_listing(fleet, bill)]][1:])
    if as_json or as_toml:
        for remark in (remark for fleet in fleets for remark in fleet.remarks):
            click.echo(printable(remark), err=True)


def ship_source(source: str) -> tuple[bytes, str, Path | None]:
    """As `read_source`, which knows nothing of standard input."""
    if source != STANDARD_INPUT:
        return read_source(source)
    with reading("standard input"):
        return standard_input("the ships"), "standard input", None


def read_catalogs(sources: Texts) -> Catalog:
    return catalog_of(ShipFile(*ship_source(source)) for source in sources)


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
