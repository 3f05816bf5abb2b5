// A reel in the large player. It is asked for by its token each time, so it plays whatever the server has forgotten.

import { link } from "../routing.js";
import { send, stream } from "../server.js";
import { Choices, fieldsOf, html, Note, useAttempt, useEffect, useState } from "../ui.js";
import { canPreview, preview } from "./preview.js";

const SHAPES = { wide: "Wide", square: "Square", vertical: "Vertical" };

export function useReel(video, token, shape) {
  const [reel, setReel] = useState({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!token) return;
    const leaving = new AbortController();
    const learn = (facts) => leaving.signal.aborted || setReel((old) => ({ ...old, ...facts }));
    setReel(({ title, starts }) => ({ title, starts }));
    play(video.current, { token, shape }, learn, leaving.signal).catch((error) => learn({ error }));
    return () => leaving.abort();
  }, [token, shape, round]);
  return { ...reel, again: () => setRound(round + 1), isFirstTry: !round };
}

async function play(video, wanted, learn, signal) {
  let previewing;
  const resume = (source) => {
    const { currentTime } = video;
    const loading = source();
    video.currentTime = currentTime;
    return loading;
  };
  for await (const line of stream("reels", wanted, signal)) {
    learn(line);
    if (line.preview && canPreview) previewing = resume(() => preview(video, line.preview, line.seconds));
    if (line.url && !(await previewing) && !signal.aborted) resume(() => (video.src = line.url));
  }
}

export const Screen = ({ video, reel, onTime, onEnded }) =>
  html`<div class="screen">
    <video ref=${video} aria-label="Reel" controls autoplay playsinline onEnded=${onEnded}
      onTimeUpdate=${({ target }) => onTime(target.currentTime)}
      onError=${() => reel.url && reel.isFirstTry && reel.again()} />
    ${reel.error
      ? html`<div class="cover"><${Note}>${reel.error}<//><button onClick=${reel.again}>Try again</button></div>`
      : !reel.url && html`<progress aria-label="Making the video" value=${reel.progress ?? 0} />`}
  </div>`;

export function ReelActions({ token, reel, shape, onShape }) {
  const [isNaming, setNaming] = useState(false);
  const [saved, setSaved] = useState(null);
  const [note, attempt] = useAttempt();
  const save = attempt(async ({ target }) => {
    const { name } = fieldsOf(target);
    await send("POST", "saved", { token, shape, name });
    setNaming(false);
    setSaved(name.trim());
    return "Saved.";
  });
  return html`<div class="buttons">
      <${Choices} label="Shape" options=${SHAPES} value=${shape ?? reel.shape} onChoose=${onShape} />
      ${reel.url ? html`<a class="button" href=${reel.url} download="">Download</a>` : html`<button disabled>Download</button>`}
      ${saved
        ? html`<a class="button" href=${link("reel", { name: saved })} ref=${takeFocus}>Reorder and trim</a>`
        : html`<button aria-expanded=${isNaming} onClick=${() => setNaming(!isNaming)}>Save…</button>`}
    </div>
    ${isNaming &&
    html`<form class="buttons whole" onSubmit=${save}>
      <input name="name" aria-label="The reel’s name" defaultValue=${reel.title} maxlength="80" required ref=${takeFocus} />
      <button class="primary">Save reel</button>
    </form>`}
    <${Note}>${note}<//>`;
}

function takeFocus(element) {
  element?.focus();
  element?.select?.();
}
