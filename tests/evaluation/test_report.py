import json
import re
from html.parser import HTMLParser

from dst_plugins import Dialogue, Prediction, Schema, Slot, Tracker, Turn
from dst_plugins.evaluation import Scores, judge
from dst_plugins.evaluation.report import Result, html_report

MARKUP = '</script><script>alert(1)</script>"><img src=x><!-- {{ 7 * 7 }}'


class Silent(Tracker):
    def predict(self, contexts):
        return [Prediction() for _ in contexts]


def report(text):
    turns = [Turn("hi", state={}), Turn(text, text, state={text: text}), Turn("bye", state={text: text})]
    judged = list(
        judge(Silent(), [Dialogue(text, turns), Dialogue("right", turns[:1])], Schema([Slot(text)]))
    )
    return html_report([Result(text, Scores.of(judged), judged)], text)


def tags(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, [name for name, _ in attributes]))
    parser.feed(page)
    return found


def test_text_never_becomes_markup():
    assert tags(report(MARKUP)) == tags(report("plain"))


def test_the_page_needs_no_other_file():
    assert not re.search(r'\bsrc=|href="[^#]|url\(|@import', report("plain"))


def test_wrong_turns_are_listed_and_new_mistakes_marked():
    [[dialogue]] = json.loads(re.search(r'application/json">(.*?)</script>', report(MARKUP))[1])
    assert dialogue["turns"][1]["user"] == MARKUP
    wrong = [turn["wrong"] for turn in dialogue["turns"]]
    assert wrong == [[], [[MARKUP, MARKUP, None, True]], [[MARKUP, MARKUP, None, False]]]
