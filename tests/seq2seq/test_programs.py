"""SMCalFlow: the reader, exact match, and programs as words."""

import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Context, InputError, LimitError, Prediction, Tracker, Turn, load
from dst_plugins.data import read_dialogues
from dst_plugins.data.programs import parse, quote, render, same_program
from dst_plugins.data.smcalflow import SCHEMA
from dst_plugins.evaluation import evaluate
from dst_plugins.seq2seq.grammar import END
from dst_plugins.seq2seq.programs import PROGRAM_WORDS, program_grammar, read_program, write_program
from dst_plugins.seq2seq.words import Output, words_of
from dst_plugins.training import train

ATOMS = st.sampled_from(["Yield", "?=", ":a", "^", "9L", "2", "0.5", "__User"])
STRINGS = st.sampled_from(["", "(", "Ann’s", 'a "b" \\', "__End, )", "東京"]).map(quote)
PROGRAMS = st.lists(st.recursive(ATOMS | STRINGS, st.lists, max_leaves=8), max_size=4)
WORDS = [*PROGRAM_WORDS, "__=Yield", "__=^"]


def output(words):
    return Output(words, [0.0] * (len(words) + 1), True)


def official(name, *turns):
    return {
        "dialogue_id": name,
        "turns": [
            {
                "user_utterance": {"original_text": user},
                "agent_utterance": {"original_text": "Done."},
                "lispress": program,
                "skip": skip,
            }
            for user, program, skip in turns
        ],
    }


@pytest.fixture
def corpus(tmp_path):
    flat = [
        {
            "agent_turn_0": "Is that it ?" if index else None,
            "user_turn_1": "I do n't know , 3 : 30 .",
            "tgt": f'(Say " turn {index} ")',
            "datum_id": {"dialogue_id": "t", "turn_index": index},
        }
        for index in (1, 3, 0)
    ]
    (tmp_path / "train_subset.jsonl").write_text("\n".join(map(json.dumps, flat)))
    valid = [
        official("a", ("hi", "(Hello)", True), ("again", "(Hello)", False), ("bye", "(Bye)", False)),
        official("b", ("hm", "(Hm)", True)),
    ]
    with zipfile.ZipFile(tmp_path / "valid.dataflow_dialogues.jsonl.zip", "w") as archive:
        archive.writestr("valid.dataflow_dialogues.jsonl", "\n".join(map(json.dumps, valid)))
    return tmp_path


def test_flat_turns_are_regrouped_and_a_gap_ends_a_context(corpus):
    first, second = read_dialogues(corpus, "train")
    assert [turn.state["program"] for turn in first.turns] == ['(Say "turn 0")', '(Say "turn 1")']
    assert (first.turns[1].system, first.turns[1].user) == ("Is that it?", "I don't know, 3:30.")
    assert first.turns[1].acts[0].value == '(Say "turn 0")'
    assert [turn.acts for turn in second.turns] == [()]


def test_skipped_turns_are_context_and_are_not_scored(corpus):
    class Echo(Tracker):
        def predict(self, contexts):
            acts = [context.turns[-1].acts or () for context in contexts]
            return [Prediction({act.slot: act.value for act in turn}) for turn in acts]

    scores = evaluate(Echo(), read_dialogues(corpus, "validation")).to_dict()
    assert (scores["joint_goal_accuracy"], scores["turns"], scores["dialogues"]) == (0.5, 2, 1)


def test_faults_in_a_corpus_are_named(tmp_path):
    file = tmp_path / "train.dataflow_dialogues.jsonl"
    for content, message in [
        (json.dumps(official("a", ("hi", "(Hello", False))), "dialogue 'a', turn 1: .*brackets"),
        ("\n{", "line 2: not valid JSON"),
    ]:
        file.write_text(content)
        with pytest.raises(InputError, match=message):
            list(read_dialogues(file))


def test_the_public_corpus_survives_linearisation(data_dir):
    turns = [turn for d in read_dialogues(data_dir / "smcalflow", "validation") for turn in d.turns]
    assert (len(turns), sum(bool(turn.unknown) for turn in turns)) == (14_751, 1_255)
    for program in (turn.state["program"] for turn in turns[::10]):
        written = write_program(program)
        assert same_program(read_program(output(words_of(written)), written), program)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("(f :b (g) :a 1)", "(f\n :a 1.0 :b (g))", True),
        ("(f :b ^(T) x :a y)", "(f :a y :b ^(T) x)", True),
        ('(f " Ann ")', '(f "Ann")', True),
        ("(f 1.52)", "(f 1.5)", True),
        ("(f :a 1 :b 2)", "(f :a 2 :b 1)", False),
        ("(f a b)", "(f b a)", False),
        ('(f "Ann")', '(f "ann")', False),
        ('(f "a b")', '(f "ab")', False),
        ("(f 1L)", "(f 1)", False),
        ("(f (g)", "(f (g))", False),
    ],
)
def test_exact_match(first, second, same):
    assert same_program(first, second) == same


def test_deep_nesting_is_over_a_limit():
    with pytest.raises(LimitError, match="limit of 64"):
        parse("(" * 100_000)


@given(st.text('()^"\\: a1', max_size=12))
def test_any_text_parses_or_is_refused(text):
    try:
        expression = parse(text)
    except InputError:
        assert not same_program(text, text)
    else:
        assert parse(render(expression)) == expression
        assert same_program(text, render(expression))


@given(PROGRAMS)
def test_programs_survive_writing_and_reading(expression):
    written = write_program(render(expression))
    words = words_of(written)
    assert parse(read_program(output(words), written)) == expression

    node = program_grammar(words)
    for word in [*words, END]:
        node = node.follow(word)
        assert node is not None


@given(st.lists(st.sampled_from([*WORDS, "7", "ann", "__Unknown"]), max_size=8))
def test_any_output_is_a_program_or_none(words):
    program = read_program(output(words), [])
    assert program is None or render(parse(program)) == program


@given(st.randoms(use_true_random=False))
def test_whatever_the_grammar_allows_is_a_program(rng):
    node, words = program_grammar(WORDS), []
    while node.words() != [END]:
        closers = [word for word in ("__=)", '__"') if word in node.edges and len(words) > 12]
        words.append(rng.choice(closers[:1] or [*node.words(), *(["7"] if node.text else [])]))
        node = node.follow(words[-1])
    assert read_program(output(words), []) is not None


def test_the_context_holds_earlier_programs(untrained, corpus):
    dialogues = list(read_dialogues(corpus, "validation"))
    learner = untrained(dialogues, target="program", context=1, agent=False)
    task, turns = learner.model.task, dialogues[0].turns
    expected = "__User again __StartOfProgram __=( __=Hello __=) __User bye __StartOfProgram"
    from_state = Context(SCHEMA, [Turn("again"), Turn("bye")], {"program": "(Hello)"})
    for context in Context(SCHEMA, turns, {"program": "(Wrong)"}), from_state:
        assert words_of(task.sources(context)[0].passages) == expected.split()
    assert learner.module(learner.collate([learner.encode(dialogues[1], None)]))["loss"] == 0  # all skipped
    with pytest.raises(LimitError, match="limit of 31"):
        learner.tracker().session(SCHEMA).update("word " * 40)


def test_a_model_learns_programs(name, recipe, tmp_path):
    records = [
        official(str(n), (f"see {who} at {n}", f'(Meet (At {n}L) "{who}")', False), ("no", "(Undo)", False))
        for n in range(100)
        for who in [f"{chr(65 + n % 26)}{chr(97 + n // 26)}n"]
    ]
    (file := tmp_path / "train.dataflow_dialogues.jsonl").write_text("\n".join(map(json.dumps, records)))
    plan = recipe(name, steps=100, target="program", context=1)
    session = load(train(plan, tmp_path / "model", dialogues=list(read_dialogues(file)))).session()
    assert session.update("see McRae at 730").state == {"program": '(Meet (At 730L) "McRae")'}
    assert session.update("no", "Done.").state == {"program": "(Undo)"}
