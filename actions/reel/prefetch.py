"""What is likely to be asked of a game, and so worth encoding ahead of time."""

from actions.reel.edit_list import Recipe, edit_list, scene_pieces
from actions.reel.highlights import choose_highlights, without_filler
from actions.reel.look.graphics import Look, highlights_title
from actions.reel.pick import Pick, importance, is_recorded
from actions.reel.scenes import Cards, ReelPart, join_scenes
from annotation.model import Game
from indexer.hit import Hit

USUAL_SECONDS = 300
OTHER_SECONDS = 180, 120, 60, 600


def likely_recipes(game: Game, look: Look) -> list[Recipe]:
    """The likeliest first: the usual highlights, each top event in full, then highlights of other lengths."""
    hits, cards = (
        without_filler([hit for event in game.events if is_recorded(hit := Hit(game, event))]),
        Cards.of(look.club),
    )

    def highlights(seconds: float) -> list[Recipe]:
        scenes = join_scenes(choose_highlights(hits, seconds, cards), cards=cards)
        best_first = sorted(scenes, key=lambda scene: min(importance(pick.hit) for pick in scene.picks))
        whole = edit_list(ReelPart(tuple(scenes)), highlights_title(game), look).recipes if scenes else []
        return [*(piece for scene in best_first for piece in scene_pieces(scene, look)), *whole]

    top = sorted((hit for hit in hits if hit.event.priority == 1), key=importance)
    alone = (
        piece
        for hit in top
        for scene in join_scenes([Pick.whole(hit)], cards=cards)
        for piece in scene_pieces(scene, look)
    )
    return list(
        dict.fromkeys(
            [*highlights(USUAL_SECONDS), *alone, *(each for seconds in OTHER_SECONDS for each in highlights(seconds))]
        )
    )
