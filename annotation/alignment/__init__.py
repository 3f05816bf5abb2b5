"""Places a webcast's events in a recording: first each one's moment, then its clip."""

from annotation.alignment.placing import Alignment, align
from annotation.alignment.report import Report

__all__ = ["Alignment", "Report", "align"]
