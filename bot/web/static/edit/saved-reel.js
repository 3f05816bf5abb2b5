// Reordering and trimming a saved reel. A trim belongs to this reel, and leaves the game as it is.

import { useLeaveGuard } from "../routing.js";
import { pictureOf, send } from "../server.js";
import { timeText } from "../time.js";
import { Hidden, html, Note, Picture, Title, useAttempt, useEffect, useFetched, useLayoutEffect, usePage, useRef, useState } from "../ui.js";
import { Recording, usePlayer } from "./recording.js";
import { boundsOf, spanOf, Trimmer } from "./trimmer.js";

export function SavedReel({ name }) {
  const { spoilers, conversation } = usePage();
  const path = `saved/clips?${new URLSearchParams({ name })}`;
  const { data: reel, error, set } = useFetched(path);
  const [draft, setDraft] = useState(null); // with the version that it began from
  const [chosenKey, choose] = useState(null);
  const [note, attempt, clearNote] = useAttempt();
  const dragged = useRef(null);
  const focused = useRef(null);
  useLeaveGuard(!!draft);
  useLayoutEffect(() => {
    focused.current?.focus(); // moving a row takes the focus from its button
    focused.current = null;
  });
  if (!spoilers) return html`<${Title}>${name}<//><${Hidden} />`;
  if (!reel) return html`<${Note}>${error}<//>`;

  const { clips, saved_at } = draft ?? reel;
  const change = (next) => (clearNote(), setDraft({ clips: next, saved_at }));
  const move = (from, to) => to >= 0 && to < clips.length && change(clips.toSpliced(from, 1).toSpliced(to, 0, clips[from]));
  const at = Math.max(clips.findIndex(({ chosen }) => chosen.key === chosenKey), 0);
  const save = attempt(async () => {
    const trimmed = clips.map(({ chosen, bounds }) => (bounds ? { ...chosen, span: spanOf(bounds) } : chosen));
    set(await send("PUT", path, { clips: trimmed, saved_at }));
    setDraft(null);
    return "Saved.";
  });
  const secondsOf = ({ bounds, seconds }) => (bounds ? Math.max(spanOf(bounds)[1] - spanOf(bounds)[0], 0) || 0 : seconds);

  const row = (clip, n) => {
    const step = (by) => ({ currentTarget }) => {
      focused.current = currentTarget;
      move(n, n + by);
    };
    return html`<li class="row" key=${clip.chosen.key} aria-current=${n === at} draggable="true"
      onDragStart=${() => (dragged.current = n)} onDrop=${() => dragged.current !== null && move(dragged.current, n)}
      onDragEnd=${() => (dragged.current = null)}>
      <button type="button" onClick=${() => choose(clip.chosen.key)}>
        <span class="thumbnail">${clip.span && html`<${Picture} src=${pictureOf(clip.game, (clip.span[0] + clip.span[1]) / 2)} />`}</span>
        <span>${clip.label} <small class="quiet">${clip.fixture}</small></span>
        <time>${timeText(secondsOf(clip))}</time>
      </button>
      <button type="button" aria-label="Move ${clip.label} up" onClick=${step(-1)}>↑</button>
      <button type="button" aria-label="Move ${clip.label} down" onClick=${step(1)}>↓</button>
      <button type="button" aria-label="Drop ${clip.label}" disabled=${clips.length < 2} onClick=${() => change(clips.toSpliced(n, 1))}>✕</button>
    </li>`;
  };
  return html`<form onSubmit=${save}>
    <div class="heading">
      <div class="grows"><${Title}>${reel.name}<//><p class="quiet">${timeText(clips.reduce((sum, clip) => sum + secondsOf(clip), 0))}</p></div>
      <div class="buttons">
        <button class="primary">Save</button>
        <button type="button" disabled=${!!draft} onClick=${() => conversation.press(reel.name, reel.token)}>Play</button>
      </div>
    </div>
    <${Note}>${note ?? (draft && "Not saved yet.")}<//>
    <div class="stage">
      <div>
        ${clips[at].span &&
        html`<${ClipEditor} key=${clips[at].chosen.key} clip=${clips[at]} onChange=${(bounds) => change(clips.with(at, { ...clips[at], bounds }))} />`}
      </div>
      <ol class="lines" aria-label="Clips">${clips.map(row)}</ol>
    </div>
  </form>`;
}

function ClipEditor({ clip: { game, duration, span, bounds }, onChange }) {
  const player = usePlayer();
  useEffect(() => player.seek(span[0]), []);
  return html`<${Recording} game=${game} player=${player} />
    <${Trimmer} game=${game} duration=${duration} bounds=${bounds ?? boundsOf(span)} player=${player} onChange=${onChange} />`;
}
