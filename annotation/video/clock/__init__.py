"""Reading the scoreboard: watchers note what each frame's says, and a fit makes one game of their sightings."""

from annotation.video.clock.fit import Scoreboard, fit_scoreboard
from annotation.video.clock.sighting import Sighting
from annotation.video.clock.watcher import ScoreboardWatcher, sampling_step

__all__ = ["Scoreboard", "ScoreboardWatcher", "Sighting", "fit_scoreboard", "sampling_step"]
