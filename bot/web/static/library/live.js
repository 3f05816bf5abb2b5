// The games that are on, with each clip as it comes.

import { link } from "../routing.js";
import { html, useEffect, usePage, useRef, useState } from "../ui.js";

export function LiveGames() {
  const { live } = usePage();
  if (!live.length) return null;
  return html`<section class="on-now" aria-label="Games that are on">
    ${live.map((game) => html`<${LiveGame} key=${game.id} ...${game} />`)}
  </section>`;
}

function LiveGame({ id, fixture, is_live, clips }) {
  const video = useRef(null);
  const [chosen, choose] = useState(null);
  const newest = clips.find(({ withdrawn }) => !withdrawn)?.id;
  // A new clip does not break in on one that is playing.
  useEffect(() => void (newest && (video.current?.paused ?? true) && choose(newest)), [newest]);
  const clip = ({ id, caption, withdrawn }) =>
    html`<button key=${id} class=${withdrawn ? "warning" : ""} aria-pressed=${id === chosen} onClick=${() => choose(id)}>
      ${caption}
    </button>`;
  return html`<article class="panel">
    <div class="buttons whole">
      <mark class=${is_live ? "live" : ""}>${is_live ? "Live" : "Ended"}</mark>
      <h2><a href=${link("game", { id })}>${fixture}</a></h2>
    </div>
    ${clips.length > 0 && chosen &&
    html`<video ref=${video} src="/api/live/${encodeURIComponent(id)}/${encodeURIComponent(chosen)}" aria-label="Clip"
      controls autoplay muted playsinline />`}
    ${clips.length > 0 && html`<div class="clips" role="log">${clips.map(clip)}</div>`}
  </article>`;
}
