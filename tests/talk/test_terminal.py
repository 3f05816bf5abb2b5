"""`ask` and `chat`, as commands."""

import json

from typer.testing import CliRunner

from bot.cli import app


def run(library, *words, typed=None):
    return CliRunner().invoke(app, [*words, "--library", str(library.folder)], input=typed)


def test_ask_is_one_conversation_and_takes_suggestions_by_number(library):
    printed = run(library, "ask", "how many goals did Okonjo score", "#1", "only the penalties").stdout
    assert "#1 Show the clips" in printed
    assert "Goals (penalties) · Tomás Okonjo" in printed


def test_chat_answers_every_json_line_and_reports_the_unreadable(library):
    lines = [
        '{"user": "a", "text": "Okonjo goals"}',
        "{oops",
        '{"user": "b", "text": "Zorkin goals"}',
        '{"user": "a", "text": "headers"}',
    ]
    result = run(library, "chat", "--json", typed="\n".join(lines))
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(reply["kind"], reply["total"]) for reply in replies] == [
        ("specific", 4),
        ("none", 0),
        ("none", 0),
        ("specific", 1),
    ]
    assert {"date": "2031-06-01", "home": "Netherlands", "minute": "3"}.items() <= replies[-1]["events"][0].items()
    assert (result.exit_code, "line 2" in result.stderr) == (1, True)


def test_a_damaged_game_is_named_and_the_others_answer(library):
    library.path("semi").write_text("{")
    result = run(library, "ask", "Okonjo goals", "--json")
    assert json.loads(result.stdout)["total"] == 3
    assert "semi.json" in result.stderr
