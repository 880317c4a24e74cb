"""What the suite says to a tracker when its author gives no schema or dialogues."""

from dst_plugins import Dialogue, Schema, Slot, Turn

SCHEMA = Schema(
    [
        Slot("destination", "city the trip goes to"),
        Slot("cabin", "class of the seat", values=("Economy", "Business")),
        Slot("guests", "number of people", type="number"),
        Slot("window", "wants a window seat", type="boolean"),
        Slot("extras", "things to add to the booking", multiple=True),
        Slot("price", "cost of the ticket", request_only=True),
    ]
)

SMALL_TALK = Turn("Okay, thanks.", system="One moment.")
FILLER = "Sorry that this is so long, I have been meaning to write for a while. " * 58  # 4,000 characters

AWKWARD_MESSAGES = {
    "empty": "",
    "blank": " \t\r\n",
    "emoji": "👍🏽 🇳🇴 👨‍👩‍👧 ✈️",
    "scripts": "東京へ行きたい, в Москву, إلى دبي, İstanbul Straße, cafe\u0301",
    "markers": "[SEP] [CLS] </s> <pad> __User __Agent , ; = | <script>{0}%s",
    "controls": "a\x00b\x1b[31m\u202e\ufffd",
    "one long word": "x" * 4000,
    "long": FILLER,
}

_NAMES = ("McAllen", "San José", "Oslo", "DeKalb")
_SLOTS_A_DIALOGUE = 3


def dialogues_about(schema: Schema) -> list[Dialogue]:
    """Four short conversations, each of its own length, that give, change and ask about slots."""
    dialogues = []
    for number in range(len(_NAMES)):
        first = number * _SLOTS_A_DIALOGUE
        opening, *others = (schema.tracked[(first + i) % len(schema.tracked)] for i in range(number + 1))
        turns = [Turn(f"Hello, {_statement(opening, number)}.")]
        turns += [Turn(_statement(slot, number), f"And the {_words(slot)}?") for slot in others]
        turns.append(Turn(f"Actually, {_statement(opening, number + 1)}.", "Anything else?"))
        if number % 2:
            turns.append(Turn(f"What is the {_words(schema.slots[-1])}?", "Noted."))
        dialogues.append(Dialogue(f"sample-{number}", turns))
    return dialogues


def _statement(slot: Slot, choice: int) -> str:
    by_type = {"number": ("3", "two"), "boolean": ("yes", "no"), "text": _NAMES}
    values = [value.lower() for value in slot.values] or by_type[slot.type]
    return f"the {_words(slot)} is {values[choice % len(values)]}"


def _words(slot: Slot) -> str:
    return slot.name.replace(".", " ").replace("_", " ")
