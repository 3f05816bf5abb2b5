"""From timed lines to claims. A model finds goals, cards and changes in prose; the word tables find the rest."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from annotation.model import SCORE_CHECK, TEAMMATES, Claim, Cue, Rules
from annotation.sports import Sport
from annotation.webcast.prose.chances import FIXED_WORDING, KIND_OF_TYPE, Chances, is_brief
from annotation.webcast.prose.labeller import Labeller
from annotation.webcast.prose.lexicon import Lexicon
from annotation.webcast.prose.model.judge import Judge
from annotation.webcast.prose.roles import ACTOR, Cast, leading_team, mentioned_team, role_holders
from annotation.webcast.prose.rules import cue_positions, distance_in, tags_of
from annotation.webcast.prose.scores import ToldScore, told_score
from annotation.webcast.prose.tables import Rule
from annotation.webcast.prose.told import CLEAR, LIKELY, SETTLED, Told, judged
from annotation.webcast.teams import Sides
from annotation.webcast.timeline import TimedLine

CUES: dict[str, Cue] = {"shout": "announced", "var": "reviewed", "upgraded": "upgraded"}
SURE_OF_SIDE = 2.2  # the log of the odds from which a player is put in a team


class Detector:
    def __init__(
        self, sport: Sport, rules: Rules, lexicon: Lexicon, sides: Sides, labeller: Labeller, judge: Judge | None
    ) -> None:
        self._sport, self._rules, self._sides, self._labeller, self._judge = sport, rules, sides, labeller, judge
        self._lexicon, self._words = lexicon, lexicon.words

    def claims(self, lines: Sequence[TimedLine], marked_types: frozenset[str]) -> Iterator[list[Claim]]:
        """Those of each line."""
        total = 0  # of both teams' points so far
        # Some feeds give every line at one time the score after them all, so a basket seems to hold its free throw.
        crowded = {line.time for line in lines if not self._words.back_to_back.isdisjoint(line.labelled.meaning.terms)}
        weighed = self._judge and Chances(self._judge, self._labeller, self._words, lines, marked_types)
        for line in lines:
            told = told_score(line.line, line.labelled, self._sides, None if self._judge else total)
            is_own_score = not (line.line.score and line.time in crowded)
            gain = sum(told.score) - total if told and told.sure and is_own_score else 0
            chances = weighed.of(line, gain) if weighed else {}
            if line.time.period == self._rules.shootout_period:
                chances.pop("goal", None)
            terms = self._terms(line, gain, chances)
            claims = [
                claim
                for rule in self._lexicon.rules(terms)
                if not line.line.is_aside or _holds_in_asides(rule)
                for claim in self._claims_of(rule, line, terms, chances, told)
            ]
            if self._judge and told and told.sure and not (claims or line.line.score or line.line.stated):
                when = {"period": line.time.period, "minute": line.minute, "clock": line.clock}
                claims = [replace(Claim(type=SCORE_CHECK, text=line.line.text, score=told.score), **when)]
            total += sum(self._sport.points_for(claim.type) for claim in claims if claim.certainty >= LIKELY)
            if told and told.sure and (line.line.score or self._judge):
                total = sum(told.score)
            yield claims

    def _terms(self, line: TimedLine, gain: int, chances: Mapping[str, float]) -> dict[str, int]:
        terms, words = line.labelled.meaning.terms, self._words
        if chances:
            least = {"own_goal": CLEAR[1], "red": CLEAR[1]}
            terms = terms | {f"is_{kind}": 0 for kind, chance in chances.items() if chance >= least.get(kind, LIKELY)}
            terms |= {"may_be_goal": 0} if "goal" in chances else {}
        if line.line.people:
            terms = terms | {f"@{role}": 0 for role in line.line.people}
        if gain > 0:
            terms = terms | {f"plus_{gain}": 0}
        if line.time.period == self._rules.shootout_period:
            terms = terms | {"shootout": 0}
        if words.deep_from and "jumper" in terms and (distance_in(line.line.text, words) or 0) >= words.deep_from:
            terms = terms | {"deep": 0}
        return terms

    def _claims_of(
        self,
        rule: Rule,
        line: TimedLine,
        terms: Mapping[str, int],
        chances: Mapping[str, float],
        told: ToldScore | None,
    ) -> Iterator[Claim]:
        labelled, source = line.labelled, line.line
        cues = cue_positions(rule, labelled.meaning.cues, terms)
        place = labelled.meaning.place if rule.located else None
        filed_under = self._sides.team(source.team) or leading_team(labelled, min(cues))
        nearby = (mentioned_team(labelled, cue) for cue in cues if labelled.teams and not self._judge)
        claim = Claim(
            type=rule.type,
            tags=tags_of(rule, terms, place, self._words),
            text=source.text,
            certainty=round(min(chances.get(KIND_OF_TYPE.get(rule.type, ""), 1), FIXED_WORDING), 3),
            part=rule.part,
            cues=(
                *(cue for term, cue in CUES.items() if term in terms),
                *(() if not told or told.sure else ["loose_score"]),
                *(["nameless"] if rule.type == "goal" and not (labelled.people or source.people) else ()),
                *(["untimed"] if source.is_aside and not source.stamp else ()),
            ),
            period=line.time.period,
            minute=line.minute,
            clock=line.clock,
            likely_team=filed_under or next(filter(None, nearby), None),
            place=place,
            distance=distance_in(source.text, self._words) if rule.located else None,
            score=told and told.score,
        )
        for cast, leaning, otherwise in self._told(rule, line, cues, chances):
            about_player = ACTOR in rule.people.get("player", (ACTOR,)) or not cast
            # Tables file an own goal under either team.
            is_filed = about_player and not rule.either_side and "own_goal" not in claim.tags
            team = self._team_beside(cast) or (filed_under if is_filed else None)
            people = {role: name.text for role, name in cast.items()}
            others = {role: name.text for role, name in (otherwise or {}).items()}
            yield self._with_team(replace(claim, people=people, otherwise=others), team, leaning)

    def _told(self, rule: Rule, line: TimedLine, cues: Sequence[int], chances: Mapping[str, float]) -> list[Told]:
        casts = role_holders(rule, line.labelled, cues, line.line.people)
        if self._judge and not (line.line.stated or line.line.people):
            return judged(rule.type, line.labelled, self._judge, chances, casts[0], is_fixed=is_brief(line))
        return [Told(cast, self._leaning(cast, line), cast) for cast in casts]

    def _leaning(self, cast: Cast, line: TimedLine) -> float:
        is_unplaced = "player" in cast and not (line.line.stated or self._team_beside(cast))
        return self._judge.leaning(cast["player"]) if self._judge and is_unplaced else 0

    def _with_team(self, claim: Claim, team: str | None, leaning: float) -> Claim:
        """A scorer's team is left for the score to settle."""
        if team:
            return replace(claim, team=team, likely_team=None, otherwise={})
        likelier = self._sides.teams[leaning < 0]
        if self._sport.points_for(claim.type) and self._judge:
            return replace(claim, likely_team=likelier, team_odds=min(max(round(abs(leaning), 2), 0.01), SETTLED))
        return replace(claim, likely_team=likelier if abs(leaning) >= SURE_OF_SIDE else claim.likely_team, otherwise={})

    def _team_beside(self, cast: Cast) -> str | None:
        teams = self._sides.teams
        for role, name in cast.items():
            if name.team:
                return name.team if role in TEAMMATES else teams[name.team == teams[0]]
        return None


def _holds_in_asides(rule: Rule) -> bool:
    """They are mostly talk, in which only the models can be trusted. A goal that is taken back must not be missed."""
    return rule.type in KIND_OF_TYPE or "overturned" in rule.tags
