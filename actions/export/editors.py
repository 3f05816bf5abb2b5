"""FCPXML and EDL, through OpenTimelineIO's adapters. What those leave out is then put in."""

import math
import re
from fractions import Fraction
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import opentimelineio as otio

from actions.export.selection import Selection
from actions.export.timeline import Sequence, sequence_of
from indexer.library import Library

TIMES = ("offset", "start", "duration", "frameDuration")
EVENT = re.compile(r"^(\d{3,} +\S+ +)V {4}", re.MULTILINE)


def write_edl(selection: Selection, library: Library, target: Path) -> None:
    """CMX 3600. Editors find each file by the name in its event's comment."""
    sequence = sequence_of(selection, library)
    rate = sequence.rendition.rate
    timeline = sequence.timeline(float(rate) if sequence.drops_frames else math.ceil(rate))
    for clip in timeline.tracks[0]:
        clip.name = " ".join(unquote(clip.media_reference.target_url.rpartition("/")[2]).split())
    _, _, events = otio.adapters.write_to_string(timeline, "cmx_3600").partition("\n")
    counting = "DROP FRAME" if sequence.drops_frames else "NON-DROP FRAME"
    events = EVENT.sub(r"\1AA/V ", events) if sequence.with_sound else events
    target.write_text(f"TITLE: {sequence.name}\nFCM: {counting}\n{events}", encoding="utf-8")


def write_fcpxml(selection: Selection, library: Library, target: Path) -> None:
    """The adapter knows only whole frame rates, and stumbles over an apostrophe in a name."""
    sequence = sequence_of(selection, library)
    rendition, whole_rate = sequence.rendition, math.ceil(sequence.rendition.rate)
    timeline = sequence.timeline(whole_rate)
    for clip in timeline.tracks[0]:
        clip.name = clip.name.replace("'", "’")
    root = ElementTree.fromstring(otio.adapters.write_to_string(timeline, "fcpx_xml"))
    for loose in root.findall("asset-clip"):
        root.remove(loose)
    _with_sound(root, sequence)
    for element in root.iter():
        for name in (each for each in TIMES if each in element.attrib):
            frames = round(Fraction(element.attrib[name].removesuffix("s")) * whole_rate)
            frames = max(frames, element.tag == "marker" and name == "duration")
            element.set(name, f"{frames * rendition.rate.denominator}/{rendition.rate.numerator}s")
        if element.tag in ("sequence", "asset-clip"):
            element.set("tcFormat", "DF" if sequence.drops_frames else "NDF")
        if element.tag == "format":
            element.attrib |= {"width": str(rendition.width), "height": str(rendition.height)}
        element.attrib = {name: value for name, value in element.attrib.items() if value}
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE fcpxml>\n'
    target.write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", encoding="utf-8")


def _with_sound(root: ElementTree.Element, sequence: Sequence) -> None:
    """A clip of the whole asset brings its sound along, and counts from the asset's own timecode."""
    for asset in root.iter("asset"):
        asset.set("hasAudio", str(int(asset.attrib["src"] in sequence.with_sound)))
        asset.set("name", unquote(Path(asset.attrib["src"]).stem))
    for clip in [*root.iter("clip")]:
        for video in clip.findall("video"):
            clip.tag = "asset-clip"
            clip.attrib |= {"ref": video.attrib["ref"], "start": clip.get("start", "0s")}
            clip.remove(video)
