"""The reel as an OpenTimelineIO timeline, which points into the recordings for an editor to trim."""

from pathlib import Path

import opentimelineio as otio

from actions.export.quality import source_rendition
from actions.export.selection import Selection
from actions.reel.cards import event_line
from actions.reel.clip_encoder import scene_footage
from actions.reel.recordings import Footage, locate
from actions.reel.scenes import Scene, join_scenes
from annotation.video.decoding.probe import probe
from indexer.library import Library


def write_timeline(selection: Selection, library: Library, target: Path) -> None:
    picks = selection.recorded()
    rendition = source_rendition(picks, library, by_field=False)
    picture = otio.schema.Track("Picture", kind=otio.schema.TrackKind.Video)
    sound = otio.schema.Track("Sound", kind=otio.schema.TrackKind.Audio)
    for scene in join_scenes(picks, rendition):
        for footage in scene_footage(scene):
            path = locate(footage.source, library)
            clip = _clip(scene, footage, path)
            sound.append(clip.clone() if probe(path).has_sound else otio.schema.Gap(duration=clip.duration()))
            clip.markers.extend(_markers(scene, footage))
            picture.append(clip)
    start = otio.opentime.RationalTime(0, float(rendition.rate))
    timeline = otio.schema.Timeline(selection.title, [picture, sound], global_start_time=start)
    otio.adapters.write_to_file(timeline, str(target), adapter_name="otio_json")


def _clip(scene: Scene, footage: Footage, path: Path) -> otio.schema.Clip:
    source, cut = footage
    whole = _range(
        scene, footage, scene.rendition.frame_at(source.offset), scene.rendition.frame_at(source.recording.duration)
    )
    begun = [pick for pick in scene.picks if scene.rendition.frame_at(pick.spans[0].start) <= cut.start]
    return otio.schema.Clip(
        event_line((begun or scene.picks)[-1].hit),
        otio.schema.ExternalReference(path.as_uri(), available_range=whole),
        _range(scene, footage, cut.start, cut.frames),
    )


def _markers(scene: Scene, footage: Footage) -> list[otio.schema.Marker]:
    moments = ((pick.hit, pick.hit.event.moment) for pick in scene.picks)
    frames = ((hit, scene.rendition.frame_at(moment)) for hit, moment in moments if moment is not None)
    return [
        otio.schema.Marker(event_line(hit), _range(scene, footage, frame, 0))
        for hit, frame in frames
        if footage.cut.start <= frame < footage.cut.end
    ]


def _range(scene: Scene, footage: Footage, start: int, frames: int) -> otio.opentime.TimeRange:
    """From the game's timeline to the file's."""
    rate, first = float(scene.rendition.rate), scene.rendition.frame_at(footage.source.offset)
    return otio.opentime.TimeRange(
        otio.opentime.RationalTime(start - first, rate), otio.opentime.RationalTime(frames, rate)
    )
