"""The list of secrets, made from the game's own declarations, so that none can be left out."""

from support.secrets import equipment, fields, keys, verbs
from support.secrets.staging import staged

KINDS = {
    "equipment": equipment.secrets,
    "verbs": verbs.secrets,
    "scenario keys": keys.secrets,
    "saved fields": fields.secrets,
    "staged": staged,
}
