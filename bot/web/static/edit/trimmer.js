// Setting a clip's ends: by dragging, with I and O, or by typing. `bounds` are the two times as they are written.

import { pictureOf } from "../server.js";
import { secondsIn, TIME_PATTERN, timeText, within } from "../time.js";
import { html, Picture, useRef, useState } from "../ui.js";
import { useKeys } from "./recording.js";

const ENDS = ["Start", "End"];
const KEYS = ["I", "O"];
const MARGIN = 10; // seconds shown on either side, at the least
const PICTURES = 8;
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export const boundsOf = (span) => span?.map((seconds) => timeText(seconds, 2)) ?? ["", ""];
export const spanOf = (bounds) => bounds.map(secondsIn);

export function Trimmer({ game, duration, bounds, onChange, player }) {
  const strip = useRef(null);
  const [frozen, freeze] = useState(null); // the strip holds still during a drag
  const span = spanOf(bounds);
  const isSound = bounds.every(Boolean) && span[0] < span[1] && span[1] <= duration;
  const around = (seconds, rounding) => within(MARGIN * rounding(seconds / MARGIN), 0, duration);
  const [from, to] = frozen ?? [around(span[0] - MARGIN / 2, Math.floor), around(span[1] + MARGIN / 2, Math.ceil)];
  const share = (seconds) => `${within((100 * (seconds - from)) / (to - from), 0, 100)}%`;

  const write = (end, text) => onChange(bounds.with(end, text));
  const set = (end, seconds) => write(end, timeText(within(seconds, 0, Math.floor(duration * 100) / 100), 2));
  const move = (end, seconds) => {
    const allowed = end ? Math.max(seconds, span[0] + 1) : Math.min(seconds, span[1] - 1);
    set(end, allowed);
    player.seek(allowed);
  };
  const timeAt = ({ clientX }) => {
    const { left, width } = strip.current.getBoundingClientRect();
    return from + (to - from) * within((clientX - left) / width, 0, 1);
  };
  const preview = () => isSound && player.play(span);
  useKeys({ i: () => set(0, player.now()), o: () => set(1, player.now()), p: preview });

  const handle = (name, end) =>
    html`<span role="slider" tabindex="0" aria-label="${name} of the clip" style=${{ left: share(span[end]) }}
      aria-valuemin="0" aria-valuemax=${duration} aria-valuenow=${span[end]} aria-valuetext=${bounds[end]}
      onPointerDown=${(event) => (event.target.setPointerCapture(event.pointerId), freeze([from, to]))}
      onPointerMove=${(event) => event.target.hasPointerCapture(event.pointerId) && move(end, timeAt(event))}
      onLostPointerCapture=${() => freeze(null)}
      onKeyDown=${(event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        move(end, span[end] + ARROWS[event.key] * (event.shiftKey ? 1 : 0.2));
      }} />`;
  const picture = (_, n) => html`<${Picture} src=${pictureOf(game, from + ((n + 0.5) * (to - from)) / PICTURES)} />`;

  return html`<div class="trimmer">
    ${isSound &&
    html`<div class="strip" ref=${strip}>
      <div class="pictures" onClick=${(event) => player.seek(timeAt(event))}>${Array.from({ length: PICTURES }, picture)}</div>
      <i class="shade" style=${{ left: 0, width: share(span[0]) }} />
      <i class="shade" style=${{ left: share(span[1]), right: 0 }} />
      ${from <= player.time && player.time <= to && html`<i class="playhead" style=${{ left: share(player.time) }} />`}
      ${ENDS.map(handle)}
    </div>`}
    <div class="fields">
      ${ENDS.map(
        (name, end) => html`<div class="bound">
          <label>${name}
            <input value=${bounds[end]} pattern=${TIME_PATTERN} required=${bounds.some(Boolean)} placeholder="m:ss"
              title="A time in the recording, such as 12:34.5" onInput=${({ target }) => write(end, target.value)} />
          </label>
          <button type="button" aria-label="${name} at the playhead" title="${name} at the playhead" onClick=${() => set(end, player.now())}>${KEYS[end]}</button>
        </div>`,
      )}
      <button type="button" disabled=${!isSound} onClick=${preview}>Preview</button>
    </div>
  </div>`;
}
