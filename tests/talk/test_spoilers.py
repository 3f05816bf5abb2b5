"""With spoilers off, no reply depends on how a game went."""

from datetime import date

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from annotation.model import Player, Recording, Span
from bot.assistant import Assistant
from indexer.library import Library, StoredGame
from tests.talk.cup import soccer

SQUADS = {"Chile": ("Ana Reyes", "Bea Lobos"), "Peru": ("Cora Reyes", "Dita Quenta")}
PLAYERS = [(name, team) for team, names in SQUADS.items() for name in names]
QUESTIONS = [
    "chile peru highlights",
    "make it 2 minutes",
    "their goals",
    "Chile highlights",
    "Peru goals",
    "Reyes goals",
    "Lobos highlights",
    "the shootout",
    "extra time highlights",
    "red cards in the final",
    "that Quenta volley",
    "games Chile won",
    "the 1-0",
    "who won the final",
    "who did they play next",
    "top scorer",
    "which games are here",
    "where was the final",
    "line-ups for the final",
    "help",
]
EVENTS = st.tuples(st.integers(1, 120), st.sampled_from(["goal", "shot", "red_card"]), st.sampled_from(PLAYERS))


def final(happenings, shootout=None):
    rows = [(str(minute), kind, *who) for minute, kind, who in sorted(happenings)]
    lineups = {team: tuple(Player(name, starter=True) for name in names) for team, names in SQUADS.items()}
    game = soccer("final", "Chile", "Peru", date(2030, 1, 1), "Final", *rows, shootout=shootout, lineups=lineups)
    events = (replace(e, clip=Span(60 * n, 60 * n + 30), moment=60 * n + 20) for n, e in enumerate(game.events))
    return replace(game, events=tuple(events), recordings=(Recording("/final.mp4", 9000, 1),))


@pytest.fixture(scope="module")
def replies_to(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    assistant = Assistant(library)

    async def replies_to(game):
        library.put(StoredGame(game=game))
        await assistant.say("fan", "start over")
        await assistant.say("fan", "spoilers off")
        replies = [await assistant.say("fan", question) for question in QUESTIONS]
        return [(vars(reply) | {"plan": None}, reply.plan and reply.plan.title) for reply in replies]

    return replies_to


@settings(max_examples=6, phases=[Phase.generate])
@given(st.lists(EVENTS, min_size=1, max_size=8), st.sampled_from([None, (4, 3)]))
async def test_changing_the_result_changes_no_reply(replies_to, happenings, shootout):
    assert await replies_to(final(happenings, shootout)) == await replies_to(final([(9, "goal", PLAYERS[0])]))


@pytest.mark.parametrize(
    "message",
    [
        "don't show me the score of the 2031 final",
        "netherlands peru highlights, no spoilers",
        "2031 final but dont tell me who won",
        "havent seen netherlands v peru yet, give me 3 mins without the score",
    ],
)
async def test_asking_for_a_game_can_turn_them_off(say, assistant, message):
    assert "1–1" not in (await say(message)).text
    assert not assistant.spoilers(say.user)


async def test_an_ok_does_not_press_the_button(say):
    assert "1–1" not in (await say("spoilers off", "netherlands peru score", "ok")).text
    assert "1–1" not in (await say("netherlands peru score", "yes")).text


async def test_telling_anyway_holds_for_one_reply(say, assistant):
    held_back = await say("spoilers off", "how many goals did Okonjo score")
    told = await assistant.press(say.user, held_back.suggestions[0].token)
    assert "4 goals" in told.text
    for reply in [
        *[await assistant.press(say.user, each.token) for each in told.suggestions],
        await say("and Quispe?"),
    ]:
        assert reply.text == held_back.text
