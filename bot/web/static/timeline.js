// The lanes of a recording. Everything on them is placed in shares of its length, so zooming moves nothing.

import { byId, element, pictureAt, timeText } from "./shared.js";

const PICTURE_WIDTH = 88;
const TICK_SPACING = 70;
const TICK_STEPS = [5, 10, 30, 60, 120, 300, 600, 1200, 1800, 3600];
const MOST_PIXELS_A_SECOND = 12;

const scroller = byId("scroller");
let title, zoom;

export function drawTimeline(game) {
  title = game.title;
  if (!title.duration) return;
  byId("clock").replaceChildren(...game.clock.map(stretch));
  byId("shots").replaceChildren(...game.shots.map((shot) => bar("span", shot, shot.view, shot.view)));
  byId("replays").replaceChildren(
    ...game.shots.filter((shot) => shot.replay).map((shot) => bar("span", shot, "replay", "replay")),
  );
  byId("zoom-in").onclick = () => zoomTo(zoom * 2);
  byId("zoom-out").onclick = () => zoomTo(zoom / 2);
  zoomTo(1);
}

export function markEvents(game, chosenId, onChoose) {
  const mark = (event) => {
    const kind = event.correction.hidden ? "hidden" : event.doubtful ? "doubtful" : "sure";
    const name = `${event.when} ${event.what} ${event.who}`;
    const button = bar(
      "button",
      { start: event.clip[0], end: event.clip[1] },
      `${kind} priority-${event.priority}`,
      name,
      event.when,
    );
    return Object.assign(button, {
      ariaLabel: name,
      ariaPressed: event.id === chosenId,
      onclick: () => onChoose(event),
    });
  };
  byId("marks").replaceChildren(...game.events.filter((event) => event.clip).map(mark));
}

export function movePlayhead(seconds) {
  byId("playhead").hidden = seconds === undefined;
  byId("playhead").style.left = share(seconds);
}

const share = (seconds) => `${(100 * seconds) / title.duration}%`;

function bar(tag, { start, end }, className, name, label) {
  const node = element(
    tag,
    { className, title: `${name}, at ${timeText(start)}` },
    label && element("span", {}, label),
  );
  Object.assign(node.style, { left: share(start), width: share(end - start) });
  return node;
}

function stretch(clock) {
  const name = `${clock.period ? `period ${clock.period}, ` : ""}${timeText(clock.from)} to ${timeText(clock.to)}`;
  return bar("span", clock, clock.from === clock.to ? "stopped" : "running", name, timeText(clock.from));
}

function zoomTo(wanted) {
  const middle = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
  zoom = wanted;
  byId("track").style.width = `${100 * zoom}%`;
  scroller.scrollLeft = middle * scroller.scrollWidth - scroller.clientWidth / 2;
  fillToWidth();
}

function fillToWidth() {
  const width = scroller.clientWidth * zoom;
  if (!width || !title.duration) return;
  byId("zoom-out").disabled = zoom <= 1;
  byId("zoom-in").disabled = width / title.duration >= MOST_PIXELS_A_SECOND;

  const pictures = Math.ceil(width / PICTURE_WIDTH);
  const picture = (_, index) =>
    element("img", { loading: "lazy", alt: "", src: pictureAt(title, ((index + 0.5) * title.duration) / pictures) });
  byId("pictures").replaceChildren(...Array.from({ length: pictures }, picture));

  const step = TICK_STEPS.find((seconds) => (seconds * width) / title.duration >= TICK_SPACING) ?? TICK_STEPS.at(-1);
  const tick = (_, index) =>
    bar("span", { start: index * step, end: (index + 1) * step }, "tick", "", timeText(index * step));
  byId("ruler").replaceChildren(...Array.from({ length: Math.ceil(title.duration / step) }, tick));
}

new ResizeObserver(fillToWidth).observe(scroller);
