"""What a question asks for: highlights, events, or which kind of fact."""

from collections.abc import Callable

from indexer.query import Ask, Facet, Party, Query, Unit
from nlu.mention import NOTHING
from nlu.sentence import Sentence
from nlu.vocabulary import meaning


def ask_of(sentence: Sentence, query: Query) -> Ask | None:
    """None where the words do not say, as in "what about Durant?". The first rule that holds decides."""
    return next((ask for rule in RULES if (ask := rule(sentence, query))), None)


def party_of(sentence: Sentence) -> Party:
    """Among whom the most is sought."""
    for mention in sentence.of("cue"):
        if mention.is_cue("player", "who"):
            return "player"
        if mention.is_cue("team"):
            return "team"
        if mention.is_cue("game") and _is_sought(sentence, "game"):
            return "game"
    most_goals = [each.filters for each in sentence.of("event")] == [meaning("goals").filters]
    return "game" if sentence.has("in_one_game") and most_goals and not sentence.of("player", "team") else "player"


def unit_of(sentence: Sentence, query: Query) -> Unit:
    in_points = any(
        "point" in each.said or "pts" in each.said
        for each in sentence.of("detail")
        if each.filters[0].facet is Facet.HAUL
    )
    if in_points or (sentence.has("points") and all(each.other_reading for each in sentence.of("event"))):
        return "points"
    about_games = (sentence.has("game") and not sentence.has("which")) or query.on(Facet.OUTCOME)
    counts_games = sentence.has("game") and sentence.before(sentence.cue("game")).is_cue("how_many")
    return "games" if counts_games or (about_games and not _about_events(query)) else "events"


def _about_events(query: Query) -> bool:
    return query.has({Facet.EVENT, Facet.HOW, Facet.WORDS, Facet.HAUL})


def _is_sought(sentence: Sentence, noun: str) -> bool:
    """ "Which game", "how many teams", "the highest scoring game", "the team with the most"."""
    mention = sentence.cue(noun)
    if mention is NOTHING:
        return False
    earlier = sentence.before(mention)
    earlier = sentence.before(earlier) if earlier.kind in ("event", "scope") else earlier
    opens = all(each.is_cue("which", "is", "show", "all") for each in sentence.mentions if each.start < mention.start)
    return earlier.is_cue("which", "how_many", "most", "fewest") or opens


def _by_one_word(sentence: Sentence, query: Query) -> Ask | None:
    words = {
        "referee": Ask.REFEREE,
        "attendance": Ask.ATTENDANCE,
        "biggest_win": Ask.BIGGEST_WIN,
        "table": Ask.TABLE,
        "runner_up": Ask.WINNER,
    }
    if sentence.of("statistic"):
        return Ask.STATISTIC
    if sentence.has("lineup") and not _about_events(query):
        return Ask.LINEUP
    return next((ask for cue, ask in words.items() if sentence.has(cue)), None)


def _comparing(sentence: Sentence, query: Query) -> Ask | None:
    several = len(query.on(Facet.PLAYER)) > 1 or len(query.on(Facet.TEAM)) > 1
    if several and (sentence.has("more", "most", "fewest") or (sentence.has("or") and sentence.has("who"))):
        return Ask.COUNT
    best_doer = sentence.has("doer") and (sentence.has("best") or (query.nth and query.nth.order == "worth"))
    if sentence.has("most", "fewest") or best_doer or (sentence.has("more") and sentence.has("who", "which")):
        return Ask.LEADER
    return None


def _counting(sentence: Sentence, query: Query) -> Ask | None:
    if not sentence.has("how_many") or query.seconds:
        return None
    if _is_sought(sentence, "team") and not _about_events(query):
        return Ask.TEAMS
    return Ask.WHO if _is_sought(sentence, "player") or _is_sought(sentence, "team") else Ask.COUNT


def _highlights(sentence: Sentence, query: Query) -> Ask | None:
    if query.seconds:
        return Ask.HIGHLIGHTS
    if query.nth and (query.nth.order == "worth" or _about_events(query)):
        return Ask.EVENTS if sentence.has("highlights", "best") or query.nth.order == "worth" else None
    if sentence.has("highlights") and _about_events(query):
        return Ask.EVENTS
    asks_who = sentence.has("who") and not sentence.has("show")
    return Ask.HIGHLIGHTS if sentence.has("highlights") or (sentence.has("best") and not asks_who) else None


def _when_and_where(sentence: Sentence, query: Query) -> Ask | None:
    """In "the game where he scored" they only join two clauses. A question opens with them."""
    for cue, ask in (("when", Ask.WHEN), ("where", Ask.WHERE)):
        mention = sentence.cue(cue)
        earlier = sentence.before(mention)
        opens = (
            earlier is NOTHING
            or earlier.is_cue("stop", "comma", "and", "me")
            or sentence.after(mention).is_cue("does", "is")
        )
        if mention is not NOTHING and (opens or mention.said != cue or sentence.after(mention) is NOTHING):
            return ask
    return None


def _results(sentence: Sentence, query: Query) -> Ask | None:
    asked = sentence.mentions and sentence.mentions[0].is_cue("does", "which", "is")
    if sentence.has("score") or (sentence.has("result") and (asked or not _about_events(query))):
        return Ask.RESULT
    if _about_events(query):
        return None
    outcomes = query.on(Facet.OUTCOME)
    subject = query.has({Facet.TEAM, Facet.OPPONENT})
    if sentence.has("winner") or (outcomes and not subject and outcomes[0].values[0] in ("won", "lost")):
        return Ask.GAMES if _is_sought(sentence, "game") else Ask.WINNER
    if outcomes and subject and (sentence.has("who") or _is_sought(sentence, "team")):
        return Ask.OPPONENTS
    if outcomes and sentence.mentions[0].is_cue("does", "is"):
        return Ask.WINNER
    one_game = len(query.on(Facet.PLAYING)) > 1 or (any(stage.one for stage in query.on(Facet.STAGE)) and not subject)
    if sentence.has("who") and one_game and not sentence.has("faced", "player", "profile"):
        return Ask.WINNER  # however it is put: "who took Cavs v Celtics?"
    return Ask.GAMES if outcomes and not sentence.has("show") else None


def _people_and_teams(sentence: Sentence, query: Query) -> Ask | None:
    seeks_team = _is_sought(sentence, "team")
    seeks = sentence.has("who") or seeks_team
    has_player, has_subject = query.has({Facet.PLAYER}), query.has({Facet.PLAYER, Facet.TEAM, Facet.OPPONENT})
    if (
        sentence.has("who")
        and sentence.has("player", "profile")
        and query.on(Facet.TEAM)
        and not has_player
        and not _about_events(query)
    ):
        return Ask.LINEUP
    loose_against = any(each.is_cue("against") and sentence.after(each).kind != "team" for each in sentence.mentions)
    if sentence.has("profile") or (seeks and has_player and not _about_events(query) and not loose_against):
        return Ask.STATISTIC if sentence.of("team") and not has_player and not sentence.has("who") else Ask.PROFILE
    if seeks and loose_against and (has_subject or sentence.has("he", "they")):
        return Ask.OPPONENTS
    if sentence.has("faced") and not _about_events(query) and (seeks or sentence.cue("faced").text.startswith("opp")):
        return Ask.OPPONENTS if has_subject or sentence.has("he", "they") else Ask.TEAMS
    if (seeks_team and not _about_events(query)) or (seeks and query.on(Facet.GROUP) and not _about_events(query)):
        return Ask.TEAMS
    # "The players who scored" seeks; "Messi, who scored twice" does not.
    return (
        Ask.WHO if seeks or sentence.has("doer") or (_is_sought(sentence, "player") and sentence.has("which")) else None
    )


def _the_rest(sentence: Sentence, query: Query) -> Ask | None:
    if sentence.has("points") and not sentence.of("event"):
        return Ask.EVENTS if sentence.has("show", "all") else Ask.COUNT
    game = sentence.cue("game")
    plural = game.said.endswith("s")
    if sentence.has("which") and _is_sought(sentence, "game"):
        return Ask.WHEN if _about_events(query) else Ask.GAMES
    if plural and not _about_events(query) and not sentence.before(game).is_cue("in", "only", "from"):
        return Ask.GAMES
    polite = sentence.has("show", "me")
    if sentence.mentions and sentence.mentions[0].is_cue("does", "is") and not polite:
        return Ask.WHETHER if _about_events(query) else Ask.GAMES if query.filters else None
    return None


RULES: tuple[Callable[[Sentence, Query], Ask | None], ...] = (
    _by_one_word,
    _comparing,
    _counting,
    _highlights,
    _when_and_where,
    _results,
    _people_and_teams,
    _the_rest,
)
