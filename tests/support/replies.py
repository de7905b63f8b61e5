"""Orders as mail programs wrap, quote, pad and encode them."""

import html
import textwrap
from email.message import EmailMessage

GREETINGS = ["", "Hi Sam,", "Sam,\n\nSorry that these are late.", "Hallo Sam, schöne Grüße!"]
ENDINGS = [
    "",
    "Cheers, Ann",
    "-Tom Holden",
    "See you on Thursday!\n\nAnn",
    "-- \nAnn Player\nTel: +44 20 7946 0000",
    "Sent from Mail<https://example.org/mail> for Windows",
    "_______________\nclub mailing list",
]
ATTRIBUTIONS = [
    "On Mon, 4 Jan 2027 at 09:15, Sam Referee <sam@example.org> wrote:",
    "Am Mo., 4. Jan. 2027 um 09:15 Uhr schrieb Sam Referee <\nsam@example.org>:",
    "Le lun. 4 janv. 2027 à 09:15, Sam <sam@example.org> a écrit :",
    "",
]
HEADERS = [
    "-----Original Message-----\nFrom: Sam\nSent: Monday 09:15\nTo: Ann",
    "Von: Sam <sam@example.org>\nGesendet: Montag\nAn: Ann\nBetreff: Zug",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def wrapped(text, width):
    rows = [textwrap.wrap(row, width, break_long_words=False) or [""] for row in text.split("\n")]
    return "\n".join(line for row in rows for line in row)


def quoted(text):
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def saved(text, subject="Re: orders", subtype="plain", headers=(), **content):
    message = EmailMessage()
    for name, value in {"From": "ann@example.org", "Subject": subject, **dict(headers)}.items():
        message[name] = value
    message.set_content(text, subtype=subtype, **content)
    return message


def _as_html(own, earlier):
    def block(text):
        return "".join(f"<div>{html.escape(row) or '<br>'}</div>" for row in text.split("\n"))

    return f"<html><body>{block(own)}<blockquote>{block(earlier)}</blockquote></body></html>"


def random_reply(rng, orders, sent, old_orders="Vega: S1"):
    """The bytes of a reply to the text that was `sent`, which itself may quote old orders."""
    if rng.random() < 0.3:
        orders = orders.replace("-", "\N{EN DASH}").replace(": ", ":\N{NO-BREAK SPACE}")
    own = "\n\n".join(filter(None, [rng.choice(GREETINGS), orders, rng.choice(ENDINGS)]))
    earlier = rng.choice([sent, f"{sent}\n{ATTRIBUTIONS[0]}\n{quoted(old_orders)}", "By Friday."])
    page = _as_html(own, earlier)
    own, earlier = wrapped(own, rng.randint(24, 78)), wrapped(earlier, rng.randint(70, 78))
    thread = f"{rng.choice(ATTRIBUTIONS)}\n{quoted(earlier)}"
    text = rng.choice(
        [
            own,
            f"{own}\n\n{thread}",
            f"{thread}\n\n{own}",
            f"{own}\n\n{rng.choice(HEADERS)}\n\n{earlier}",
        ]
    )
    form = rng.choice(["typed", "typed", "plain", "html", "both"])
    if form == "typed":
        return text.replace("\n", rng.choice(["\n", "\r\n"])).encode(rng.choice(ENCODINGS))
    content = {
        "charset": rng.choice(["utf-8", "windows-1252"]),
        "cte": rng.choice(["quoted-printable", "base64", "8bit"]),
    }
    message = saved(page, subtype="html", **content) if form == "html" else saved(text, **content)
    if form == "both":
        message.add_alternative(page, subtype="html")
        message.set_boundary("=_both")
    return message.as_bytes()
