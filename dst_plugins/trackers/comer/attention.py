"""Draws where COMER's decoder looks as it writes each slot's name, as in the paper's figure 5."""

from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Template

from dst_plugins import Context
from dst_plugins.trackers.comer.decoding import decode
from dst_plugins.trackers.comer.inputs import SOURCES, Input
from dst_plugins.trackers.comer.tracker import Comer

_PAGE = Template(
    """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>COMER's attention</title>
<style>
  body { font: 14px system-ui, sans-serif; margin: 2em; }
  table { border-collapse: collapse; }
  th { font-weight: normal; white-space: nowrap; }
  thead th { vertical-align: bottom; }
  thead span { writing-mode: vertical-rl; rotate: 180deg; padding: .4em 0; }
  tbody th { text-align: right; padding-right: .6em; }
  td { min-width: 1.6em; height: 1.8em; border: 1px solid #ddd; }
</style>
<h1>COMER's attention while it writes slots</h1>
{% for map in maps %}
<h2>{{ map.source | capitalize }}</h2>
<table>
  <thead><tr><th></th>{% for token in map.tokens %}<th><span>{{ token }}</span></th>{% endfor %}</tr></thead>
  <tbody>{% for slot, weights in map.rows.items() %}
    <tr><th>{{ slot }}</th>{% for weight in weights | map("round", 2) -%}
      <td title="{{ weight }}" style="background: rgb(20 80 170 / {{ weight }})"></td>
    {%- endfor %}</tr>
  {%- else %}<tr><th>No slot was written.</th></tr>{% endfor %}</tbody>
</table>
{% endfor %}
</html>
""",
    autoescape=True,
)


class AttentionMap(NamedTuple):
    source: str
    tokens: list[str]
    rows: dict[str, list[float]]  # for each slot that was written, a weight for each token


def attention_maps(tracker: Comer, context: Context) -> list[AttentionMap]:
    vocabulary, grammar = tracker.network.vocabulary, tracker.grammar(context.schema)
    read = Input(vocabulary, context.turns[-1], context.state)
    with tracker.running():
        levels = decode(tracker.network, [read], [grammar])
    maps = [AttentionMap(source, list(map(vocabulary.show, read.ids[source])), {}) for source in SOURCES]
    for level in levels:
        for line, steps in zip(level.lines, level.attention, strict=True):
            for token, weights in zip(line.tokens, steps, strict=False):
                if slot := grammar.slot_at.get((*line.path, token)):
                    for one, part in zip(maps, weights.split([len(m.tokens) for m in maps]), strict=True):
                        one.rows[slot.name] = part.tolist()
    return maps


def draw(maps: Sequence[AttentionMap]) -> str:
    """One self-contained HTML page."""
    return _PAGE.render(maps=maps)
