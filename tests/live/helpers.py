"""A live job in a thread, and a recorder that writes as much as it is told to."""

import subprocess
import threading
import time

import av
from imageio_ffmpeg import get_ffmpeg_exe

from actions.jobs.live.job import LiveJob, LiveOptions

PATIENCE = 90  # seconds; only a failing test waits this long


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.02)
    return result


class Recorder:
    def __init__(self, video, path):
        whole = path.with_name(f"whole{path.suffix}")
        with av.open(str(video)) as source, av.open(str(whole), "w") as target:
            copies = {stream.index: target.add_stream_from_template(stream) for stream in source.streams}
            for packet in (each for each in source.demux() if each.dts is not None):
                packet.stream = copies[packet.stream_index]
                target.mux(packet)
        with av.open(str(whole)) as file:
            self._places = [(float(each.pts * each.time_base), each.pos) for each in file.demux(video=0) if each.pos]
        self.path, self._content = path, whole.read_bytes()
        path.touch()

    def up_to(self, seconds=float("inf")):
        end = next((place for time, place in self._places if time >= seconds), len(self._content))
        with self.path.open("ab") as file:
            file.write(self._content[file.tell() : end])


def excerpt(video, span, path):
    cut = ["-ss", str(span.start), "-t", str(span.seconds), "-i", video, "-preset", "ultrafast", "-g", "30"]
    subprocess.run([get_ffmpeg_exe(), "-v", "error", *cut, path], check=True)
    return path


class Following:
    def __init__(self, library, webcast, video, **options):
        self.changes, self.told, self.error, self._stop = [], [], None, threading.Event()
        options = LiveOptions(**{"poll": 0.05} | options)
        self.job = LiveJob(library, webcast and str(webcast), video, options, self.told.append)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self):
        try:
            for change in self.job.run(self._stop):
                self.changes.append(change)
        except Exception as error:
            self.error = error

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def end(self):
        until(lambda: not self._thread.is_alive())

    def next(self, count):
        """The story so far, once it has so many changes."""
        until(lambda: len(self.changes) >= count or self.error)
        assert not self.error
        return self.story

    @property
    def story(self):
        return [(each.change, each.event.team, each.event.player) for each in self.changes]
