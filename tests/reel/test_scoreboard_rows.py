import cv2

from actions.reel.scoreboard_rows import scoreboard_rows
from tests.video.footage import far, save, take


def with_scoreboard(frame):
    frame = cv2.resize(frame, (640, 360), interpolation=cv2.INTER_NEAREST)
    for left, text in ((120, "ASH 12"), (270, "BRO 9"), (420, "10:24")):
        cv2.rectangle(frame, (left - 10, 305), (left + 110, 340), (20, 20, 20), -1)
        cv2.putText(frame, text, (left, 330), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255), 2)
    return frame


def test_a_crowd_is_not_taken_for_the_scoreboard_in_a_short_clip(tmp_path):
    rows = scoreboard_rows(save([with_scoreboard(frame) for frame in take(far(), 4)], tmp_path / "clip.mp4"))
    assert 0.8 < rows.top < 315 / 360 and 330 / 360 < rows.bottom < 1
