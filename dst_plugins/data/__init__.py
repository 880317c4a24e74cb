"""Reads dialogue files and corpora: one module a format, registered like any plugin's."""

from dst_plugins import RegisterReader, hookimpl
from dst_plugins.data import extra_slots, jsonl, multiwoz, sgd, smcalflow, unified, woz
from dst_plugins.data.jsonl import write_dialogues
from dst_plugins.data.reading import read_dialogues
from dst_plugins.data.unified import schema_from_ontology

__all__ = ["read_dialogues", "schema_from_ontology", "write_dialogues"]


@hookimpl
def register_readers(register: RegisterReader) -> None:
    register("sgd", sgd.read, detect=sgd.detect)
    register("unified", unified.read, detect=unified.detect)
    register("multiwoz", multiwoz.read, detect=multiwoz.detect)
    register("woz", woz.read, detect=woz.detect)
    register("smcalflow", smcalflow.read, detect=smcalflow.detect)
    register("extra-slots", extra_slots.read, detect=extra_slots.detect)
    register(jsonl.NAME, jsonl.read, detect=jsonl.detect)
