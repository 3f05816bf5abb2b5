"""The only decoder. Decoding is the cost of a scan, so it goes on from a keyframe only until it has seen the change."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing
from itertools import chain
from typing import Literal, NamedTuple

import av

from annotation.model import Span
from annotation.video.decoding.change import colour_change, differ_by
from annotation.video.decoding.container import Packet, decoded, open_video, video_at
from annotation.video.decoding.groups import Frame, Group, read_groups
from annotation.video.decoding.pictures import Image, Picture, Shrinker
from annotation.video.decoding.probe import VideoInfo
from annotation.video.decoding.seeking import Streams, reading_from

# A file with fewer pixels than 40 s of 720p, or slower than this, has all its frames decoded.
FEWEST_PIXELS_TO_SKIM = 1280 * 720 * 25 * 40
SLOWEST_TO_SKIM = 10.0  # frames a second

# How much two pictures a few seconds apart differ:
ACROSS_A_CUT = 0.55  # below nearly every cut, and above most of a close-up's own change
WITHIN_A_CALM_SHOT = 0.41
SUDDEN = 0.35  # a change of colour between neighbouring pictures

# In seconds:
PICTURE_GAP = 1 / 32  # closer frames tell nothing new
SKIMMED_PICTURE_GAP = 1 / 10
LONGEST_SKIP = 3.1  # two alike pictures further apart may have a whole shot between them

# What the scoreboard in a later frame says of those before it:
Outlook = Literal["as expected", "came or went", "read on"]


class Sample(NamedTuple):
    picture: Picture
    luma: Image | None  # large enough to read; about once a luma step
    after_skip: bool  # the frames before it were not decoded, since nothing changed


class Audience(NamedTuple):
    """Those who have a say in what is decoded."""

    luma_step: float = math.inf
    hear: Callable[[Packet], None] = lambda _: None
    look_ahead: Callable[[float, Image], Outlook] = lambda *_: "as expected"


def read_samples(
    info: VideoInfo, start: float, span: Span, audience: Audience, source: AbstractContextManager[Streams] | None = None
) -> Generator[Sample, None, None]:
    """The pictures in a span, in order. The file begins at `start`. `source` reads one that is still growing."""
    latest = latest_luma = -math.inf
    with open_video(info.path) as container, source or reading_from(info, span.start - start, start) as streams:
        groups = read_groups(streams, info.rotation, span.end, audience.hear)
        skimmer = _Skimmer(video_at(container, info.video_stream), info, groups, audience)
        for (full, picture), after_skip in skimmer.frames():
            if picture.time > span.end:
                return
            if latest < picture.time and max(start - PICTURE_GAP, span.start) <= picture.time <= start + info.duration:
                # Keyframes are the sharpest, so one is taken even if it comes early.
                wait = audience.luma_step * (0.5 if full.key_frame else 1)
                luma_due = picture.time - latest_luma >= wait and (full.key_frame or skimmer.legible)
                yield Sample(picture, skimmer.shrinker.luma(full) if luma_due else None, after_skip)
                latest, latest_luma = picture.time, picture.time if luma_due else latest_luma


class _Leg(NamedTuple):
    group: Group
    calm_from: float

    @property
    def goal(self) -> Frame | None:
        return self.group.goal

    def can_skip_from(self, picture: Picture, most_difference: float) -> bool:
        if self.goal is None or picture.time < max(self.calm_from, self.goal.picture.time - LONGEST_SKIP):
            return False
        return not differ_by(picture, self.goal.picture, most_difference)


class _Skimmer:
    """Decodes from a keyframe until the picture is like the next keyframe, and then skips to that."""

    def __init__(self, video: av.VideoStream, info: VideoInfo, groups: Iterable[Group], audience: Audience) -> None:
        self.shrinker = Shrinker(info.rotation)
        self.legible = True  # whether the frames now being decoded are clean enough to read
        self._settled = False  # whether the last leg was left before its end
        self._video, self._audience = video, audience
        pixels = info.width * info.height * info.rate * info.duration
        self._skims = pixels >= FEWEST_PIXELS_TO_SKIM and info.rate >= SLOWEST_TO_SKIM
        self._legs = (_Leg(group, group.last_burst() if self._skims else math.inf) for group in groups)
        self._reached: Frame | None = None  # the goal of the last leg that was taken
        video.codec_context.thread_count = 1  # the scan's pieces keep every core busy
        if self._skims:
            video.codec_context.options = {"skip_loop_filter": "nokey"}

    def frames(self) -> Iterator[tuple[Frame, bool]]:
        """Each with whether those before it were skipped."""
        for leg in self._legs:
            if (keyframe := leg.group.keyframe) and keyframe is not self._reached:
                yield keyframe, False
            outlook, self._reached = self._outlook(leg), leg.goal
            if outlook == "came or went" and keyframe and leg.can_skip_from(keyframe.picture, WITHIN_A_CALM_SHOT):
                leg = leg._replace(calm_from=math.inf)  # the pictures will not tell when that has been passed
            if keyframe and outlook == "as expected" and leg.can_skip_from(keyframe.picture, ACROSS_A_CUT):
                self._settled = True
            else:
                yield from ((frame, False) for frame in self._decode_until_settled(leg, outlook))
            if self._reached:
                yield self._reached, self._settled

    def _outlook(self, leg: _Leg) -> Outlook:
        if not (self._skims and leg.goal):
            return "read on"
        return self._audience.look_ahead(leg.goal.picture.time, self.shrinker.luma(leg.goal.full))

    def _decode_until_settled(self, first: _Leg, outlook: Outlook) -> Iterator[Frame]:
        leg, decoder, calm_pictures = first, self._video.codec_context, 0
        self._settled = False

        def packets() -> Iterator[Packet]:
            """Of this leg, and of later ones for as long as they lead to no keyframe."""
            nonlocal leg
            for leg in chain([first], self._legs):
                self._reached = leg.goal
                for packet in leg.group.packets:
                    # The calm after a transition must be seen too. A decoder of B-frames holds some of it already.
                    if calm_pictures > (0 if decoder.has_b_frames else 1):
                        self._settled = True
                        return
                    yield packet
                if leg.goal:
                    return

        # H.264's P-frames borrow a little from its B-frames. Without those, a thumbnail is sound, and a digit is not.
        hasty = outlook != "read on" and decoder.name == "h264" and first.group.has_frequent_anchors()
        decoder.skip_frame = "BIDIR" if hasty else "NONREF" if self._skims else "DEFAULT"
        self.legible = not hasty
        gap = SKIMMED_PICTURE_GAP if self._skims else PICTURE_GAP
        last, alike = first.group.keyframe and first.group.keyframe.picture, WITHIN_A_CALM_SHOT
        with closing(decoded(self._video, packets())) as frames:
            for time, full in frames:
                if last and 0 <= time - last.time < gap:
                    continue
                yield Frame(full, picture := self.shrinker.picture(time, full))
                if self._skims and last and colour_change(last, picture) > SUDDEN:
                    alike = ACROSS_A_CUT  # what was looked for has been found
                last, calm = picture, self._settled or leg.can_skip_from(picture, alike)
                calm_pictures = calm * (calm_pictures + 1)
