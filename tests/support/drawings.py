"""Reading a drawing back. It is parsed as XML, so one that is ill formed fails its test."""

from xml.etree import ElementTree

from bogey.draw.svg import NAMESPACE


def drawn(markup):
    return ElementTree.fromstring(str(markup).replace(f' xmlns="{NAMESPACE}"', ""))


def words(element):
    return " ".join(text.text for text in element.iter("text"))


def having(element, *classes):
    return [each for each in element.iter() if set(classes) <= set(each.get("class", "").split())]


def unit_named(picture, name):
    (unit,) = [each for each in having(picture, "unit") if each.get("data-name") == name]
    return unit
