"""What a campaign keeps: the end of a battle, and what became of a ship out of sight."""

from support.campaigns import first_battle
from support.secrets.staging import secret

from bogey.referee.campaign.carry import Sequel
from bogey.referee.campaign.grounds import bare
from bogey.referee.sequence import start


def the_ending_lists_the_enemy(battle, view):
    view.briefing = str([ship.design.name for ship in battle.field.fleets[1].ships])


@secret(leak=the_ending_lists_the_enemy)
def ships_unseen_in_a_campaigns_battle_that_is_over(which):
    return first_battle(canary=["Fort", "Lancer"][which]).stored_battle()


def the_dossier_is_kept_up_to_date(battle, view):
    view.legacy.intelligence[0].contact.sheet.hull = battle.field.fleets[1].ships[0].hull


@secret(leak=the_dossier_is_kept_up_to_date)
def what_became_of_a_ship_after_it_was_last_seen(which):
    last = first_battle().stored_battle()
    last.field.fleets[1].ships[0].hull = [9, 3][which]
    return start(Sequel(last, bare(last.scenario), 0, False, {}).scenario, "seed")
