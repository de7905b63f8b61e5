"""An event's words, as a template filter."""

from bogey.rules.log import Event


def event_text(event: Event) -> str:
    return event.text
