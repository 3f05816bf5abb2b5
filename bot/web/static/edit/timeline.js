// The lanes of a recording. Events that would cover one another go on separate rows.

import { pictureOf } from "../server.js";
import { timeText, within } from "../time.js";
import { html, Picture, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";

const PICTURE_WIDTH = 88;
const TICK_SPACING = 70;
const TICK_STEPS = [5, 10, 30, 60, 120, 300, 600, 1200, 1800, 3600];
const MOST_PIXELS_A_SECOND = 12;
const NARROWEST_MARK = 10;

export const stateOf = ({ correction, doubtful, is_corrected }) =>
  correction.hidden ? "hidden" : doubtful ? "doubtful" : is_corrected ? "corrected" : "sure";

// The most worth seeing get the top rows.
function inRows(events, duration, width) {
  const rows = [];
  for (const event of events.filter(({ clip }) => clip).toSorted((a, b) => a.priority - b.priority)) {
    const size = Math.max(((event.clip[1] - event.clip[0]) * width) / duration, NARROWEST_MARK);
    const left = Math.min((event.clip[0] * width) / duration, width - size);
    const isClear = (row) => row.every((mark) => mark.left >= left + size || mark.left + mark.size <= left);
    (rows.find(isClear) ?? rows[rows.push([]) - 1]).push({ event, left, size });
  }
  return rows;
}

export function Timeline({ game, events, chosen, onChoose, player }) {
  const { card: { id, duration }, clock, shots } = game;
  const scroller = useRef(null);
  const [visible, setVisible] = useState(0);
  const [zoom, setZoom] = useState(1);
  const width = visible * zoom;
  const pixel = (seconds) => (seconds * width) / duration;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setVisible(Math.floor(contentRect.width)));
    observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => scroller.current.scrollTo({ left: pixel(player.time) - visible / 2 }), [zoom, chosen]);

  const lanes = useMemo(() => {
    const bar = ({ start, end }, kind, title, label) =>
      html`<span class=${kind} title=${title} style=${{ left: `${pixel(start)}px`, width: `${pixel(end - start)}px` }}>${pixel(end - start) > 34 && label}</span>`;
    const step = TICK_STEPS.find((seconds) => pixel(seconds) >= TICK_SPACING) ?? TICK_STEPS.at(-1);
    const tick = (_, n) => bar({ start: n * step, end: (n + 1) * step }, "tick", undefined, timeText(n * step));
    const count = Math.ceil(width / PICTURE_WIDTH);
    const picture = (_, n) => html`<${Picture} src=${pictureOf(id, Math.floor(((n + 0.5) * duration) / count))} />`;
    const stretch = (each) => bar(each, each.from === each.to ? "stopped" : "running", `Clock: ${timeText(each.from)} to ${timeText(each.to)}`, timeText(each.from));
    const shot = (each) => bar(each, each.replay ? "replay" : each.view, each.replay ? "replay" : each.view);
    return html`<div class="lane ruler">${Array.from({ length: Math.ceil(duration / step) }, tick)}</div>
      <div class="pictures">${Array.from({ length: count }, picture)}</div>
      ${clock.length > 0 && html`<div class="lane clock">${clock.map(stretch)}</div>`}
      <div class="lane shots">${shots.map(shot)}</div>`;
  }, [game, width]);

  const marks = useMemo(() => {
    const mark = ({ event, left, size }) =>
      html`<button key=${event.id} tabindex="-1" class="mark ${stateOf(event)} priority-${event.priority}" title="${event.when} ${event.what} ${event.who}"
        aria-pressed=${event.id === chosen} style=${{ left: `${left}px`, width: `${size}px` }} onClick=${() => onChoose(event)}>
        ${size > 44 && event.when}
      </button>`;
    return width ? inRows(events, duration, width).map((row) => html`<div class="lane marks">${row.map(mark)}</div>`) : null;
  }, [events, chosen, width]);

  const scrub = ({ clientX, currentTarget }) =>
    player.seek(within(((clientX - currentTarget.getBoundingClientRect().left) * duration) / width, 0, duration));

  return html`<section class="panel timeline" aria-label="Timeline">
    <div class="buttons">
      <time>${timeText(player.time, 1)}</time>
      <ul class="legend grows" aria-hidden="true">
        <li class="far">Far</li><li class="medium">Medium</li><li class="close-up">Close-up</li>
        <li class="replay">Replay</li><li class="sure">Clip</li><li class="doubtful">Doubtful</li>
      </ul>
      <button aria-label="Zoom out" disabled=${zoom <= 1} onClick=${() => setZoom(zoom / 2)}>−</button>
      <button aria-label="Zoom in" disabled=${pixel(1) >= MOST_PIXELS_A_SECOND} onClick=${() => setZoom(zoom * 2)}>+</button>
    </div>
    <div class="scroller" ref=${scroller}>
      <div class="track" style=${{ width: `${width}px` }}>
        <div class="scrubber" aria-hidden="true"
          onPointerDown=${(event) => (event.currentTarget.setPointerCapture(event.pointerId), scrub(event))}
          onPointerMove=${(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}>
          ${width > 0 && lanes}
        </div>
        ${marks}
        <i class="playhead" style=${{ left: `${pixel(player.time)}px` }} />
      </div>
    </div>
  </section>`;
}
