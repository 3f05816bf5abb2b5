"""The reel as an OpenTimelineIO timeline, which points into the recordings for an editor to trim."""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import opentimelineio as otio
from opentimelineio.opentime import RationalTime, TimeRange

from actions import wording
from actions.export.quality import source_rendition, standard_rate
from actions.export.selection import Selection
from actions.reel.edit_list import scene_footage
from actions.reel.recordings import Footage, locate
from actions.reel.rendition import Rendition
from actions.reel.scenes import Scene, join_scenes
from annotation.video.decoding.container import open_video
from annotation.video.decoding.probe import probe
from indexer.hit import Hit
from indexer.library import Library


class Sequence(NamedTuple):
    """One track of frames. Each editor's format says in its own way how fast they go, and that they have sound."""

    name: str
    clips: list[otio.schema.Clip]
    rendition: Rendition
    with_sound: set[str]  # the files' addresses
    drops_frames: bool  # in its timecode

    def timeline(self, rate: float) -> otio.schema.Timeline:
        def at_rate(frames: TimeRange) -> TimeRange:
            return TimeRange(RationalTime(frames.start_time.value, rate), RationalTime(frames.duration.value, rate))

        clips = [clip.clone() for clip in self.clips]
        for clip in clips:
            clip.source_range = at_rate(clip.source_range)
            clip.media_reference.available_range = at_rate(clip.media_reference.available_range)
            for marker in clip.markers:
                marker.marked_range = at_rate(marker.marked_range)
        return otio.schema.Timeline(self.name, [otio.schema.Track("Picture", clips)], RationalTime(0, rate))


def sequence_of(selection: Selection, library: Library) -> Sequence:
    picks = selection.recorded()
    rendition = source_rendition(picks, library, by_field=False)
    shown = [(scene, footage) for scene in join_scenes(picks, rendition) for footage in scene_footage(scene)]
    paths = {footage.source: locate(footage.source, library) for _, footage in shown}
    codes = {source: _timecode(path) for source, path in paths.items()}
    firsts = {source: _frame_of(codes[source], path, rendition) for source, path in paths.items()}
    clips = [_clip(scene, footage, paths[footage.source], firsts[footage.source]) for scene, footage in shown]
    with_sound = {path.as_uri() for path in paths.values() if probe(path).has_sound}
    return Sequence(
        _plain(selection.title.title), clips, rendition, with_sound, any(";" in code for code in codes.values())
    )


def write_timeline(selection: Selection, library: Library, target: Path) -> None:
    sequence = sequence_of(selection, library)
    timeline = sequence.timeline(float(sequence.rendition.rate))
    sound = otio.schema.Track("Sound", kind=otio.schema.TrackKind.Audio)
    for clip in timeline.tracks[0]:
        heard = otio.schema.Clip(clip.name, clip.media_reference.clone(), clip.source_range)
        has_sound = clip.media_reference.target_url in sequence.with_sound
        sound.append(heard if has_sound else otio.schema.Gap(duration=clip.duration()))
    timeline.tracks.append(sound)
    otio.adapters.write_to_file(timeline, str(target), adapter_name="otio_json")


def _timecode(path: Path) -> str:
    """Of its first frame, as a camera or a recorder stamps it. Editors count from there."""
    with open_video(path) as container:
        tags = (each.metadata.items() for each in (*container.streams, container))
        return next((value for each in tags for key, value in each if key.lower() == "timecode"), "")


def _frame_of(timecode: str, path: Path, rendition: Rendition) -> int:
    own = standard_rate(probe(path).rate)
    with suppress(ValueError):
        counted = otio.opentime.from_timecode(timecode, float(own) if ";" in timecode else math.ceil(own))
        return round(counted.value * rendition.rate / own)  # type: ignore[no-any-return]
    return 0


def _clip(scene: Scene, footage: Footage, path: Path, first: int) -> otio.schema.Clip:
    (source, cut), frame_at = footage, scene.rendition.frame_at

    def in_file(start: int, frames: int) -> TimeRange:
        return TimeRange(RationalTime(first + start - frame_at(source.offset)), RationalTime(frames))

    begun = [pick for pick in scene.picks if frame_at(pick.spans[0].start) <= cut.start]
    whole = otio.schema.ExternalReference(
        path.as_uri(), in_file(frame_at(source.offset), frame_at(source.recording.duration))
    )
    clip = otio.schema.Clip(_name((begun or scene.picks)[-1].hit), whole, in_file(cut.start, cut.frames))
    for hit, moment in ((pick.hit, pick.hit.event.moment) for pick in scene.picks):
        if moment is not None and cut.start <= frame_at(moment) < cut.end:
            clip.markers.append(otio.schema.Marker(_name(hit), in_file(frame_at(moment), 0)))
    return clip


def _name(hit: Hit) -> str:
    return _plain(wording.event_title(*hit))


def _plain(text: str) -> str:
    """On one line, since an EDL would take a second for an edit."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
