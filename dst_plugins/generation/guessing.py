"""Guesses what sort of value a slot holds from the way a bot declares it."""

import re
from functools import lru_cache

# Tried in this order, so the narrower cue comes first.
_CUES = {
    "email": r"e ?mail",
    "card_number": r"card (number|no)|credit card",
    "iban": r"iban",
    "phone": r"(tele|cell)?phone( number)?$|(tele|cell)?phone (number|no)|mobile|contact number|tel",
    "postcode": r"post(al)? ?code|zip( ?code)?",
    "url": r"url|web ?site|link",
    "username": r"user ?name|login|handle",
    "code": r"id|code|ref|reference|serial|pin|(order|account|policy|ticket|booking|tracking) (number|no)",
    "birth_date": r"birth ?(date|day)|date of birth|dob",
    "first_name": r"(first|given) ?name|forename|pet(s| s)? name",
    "last_name": r"(last|family) ?name|surname",
    "street_address": r"address|street",
    "country": r"country",
    "city": r"city|town|destination|origin",
    "region": r"region|province|county",
    "company": r"company|employer|organi[sz]ation",
    "job": r"job|occupation|profession",
    "duration": r"duration|how long",
    "weekday": r"weekday|day of (the )?week",
    "time": r"time",
    "date": r"date|day",
    "month": r"month",
    "year": r"year",
    "money": r"amount|price|budget|salary|income|cost",
    "note": r"notes?|comments?|remarks?|message",
    "colour": r"colou?r",
    "language": r"language",
    "full_name": r"^name$|(your|full|customer|user|guest|patient|passenger|person|contact|client|whose) name",
}


def guess_kind(name: str, question: str = "") -> str:
    """The one of `KINDS` that a slot's name, or else its question, points to; empty where neither does."""
    for text in (spaced(name), spaced(question)):
        if re.search(r"\b(how many|number of|num|count)\b", text):
            break
        for kind, cue in _CUES.items():
            if re.search(rf"\b(?:{cue})\b", text):
                return kind
    return ""


@lru_cache(maxsize=50_000)
def spaced(identifier: str) -> str:
    """`pickupDate` or `pickup_date` as "pickup date"."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", identifier))).lower()
