// An answer, with its reel first, and the conversation beside it.

import { link } from "../routing.js";
import { pictureOf } from "../server.js";
import { timeText } from "../time.js";
import { Hidden, html, Note, Picture, Title, useFetched, usePage, useRef, useState } from "../ui.js";
import { ReelActions, Screen, useReel } from "./reel.js";

const SETTLING = 4; // seconds

export function Watch() {
  const { conversation, spoilers } = usePage();
  const { exchanges, current, choose } = conversation;
  if (!current) return html`<${Welcome} />`;
  const isHidden = ({ reply }) => reply?.spoilers && !spoilers;
  return html`<div class="watch">
    <article aria-label="Answer" key=${`${current.id} ${spoilers}`}>
      ${isHidden(current)
        ? html`<${Title}>An earlier answer<//><${Hidden} />`
        : html`<${Answer} ...${current} />`}
    </article>
    <aside aria-label="Conversation">
      <h2>Conversation</h2>
      <ol reversed>
        ${exchanges.toReversed().map(
          (each) => html`<li key=${each.id}>
            <button aria-current=${each === current} onClick=${() => choose(each.id)}>
              <b>${isHidden(each) ? "Hidden" : each.question}</b>
              <span class="quiet">${!isHidden(each) && [each.reply?.reel && "▶ ", each.reply?.lines[0]?.text]}</span>
            </button>
          </li>`,
        )}
      </ol>
    </aside>
  </div>`;
}

function Welcome() {
  const { data: examples } = useFetched("examples");
  const { say } = usePage().conversation;
  return html`<div class="welcome">
    <${Title}>What do you want to see?<//>
    <p class="quiet">Ask for highlights, a player’s goals, or a fact. Then narrow it down.</p>
    <div class="buttons">
      ${examples?.map((text) => html`<button onClick=${() => say(text)}>${text}</button>`)}
      ${examples?.length === 0 && html`<a class="button primary" href=${link("add")}>Add a game</a>`}
    </div>
  </div>`;
}

function Answer({ question, reply, error }) {
  const { press } = usePage().conversation;
  const video = useRef(null);
  const [shape, setShape] = useState(null);
  const [time, setTime] = useState(0);
  const reel = useReel(video, reply?.reel, shape);
  const starts = reel.starts ?? {};
  const playing = Math.max(...Object.values(starts).filter((start) => start <= time + 0.05));
  const hasPictures = !reply?.reel || !!reel.url || time > SETTLING; // or they would hold up the reel's start
  const jump = (start) => {
    video.current.currentTime = start;
    video.current.scrollIntoView({ block: "nearest" });
    video.current.play().catch(() => {}); // another reel may take its place first
  };
  return html`
    ${reply?.reel &&
    html`<${Screen} video=${video} reel=${reel} onTime=${setTime} onEnded=${() => reel.rest && press("More", reel.rest)} />`}
    <div class="heading">
      <${Title}>${reel.title ?? question}<//>
      ${reply?.reel && html`<${ReelActions} token=${reply.reel} reel=${reel} shape=${shape} onShape=${setShape} />`}
    </div>
    <${Note}>${error}<//>
    <div class="buttons" role="group" aria-label="Next steps">
      ${reply?.suggestions.map(({ label, token }) => html`<button onClick=${() => press(label, token)}>${label}</button>`)}
    </div>
    <div class="lines" aria-live="polite">
      ${reply?.lines.map((line) =>
        line.key
          ? html`<${EventLine} line=${line} hasPicture=${hasPictures} start=${starts[line.key]} isPlaying=${starts[line.key] === playing} onJump=${jump} />`
          : html`<p>${line.text}</p>`,
      )}
    </div>
  `;
}

const EventLine = ({ line: { text, game, event, moment }, hasPicture, start, isPlaying, onJump }) =>
  html`<div class="row" aria-current=${isPlaying}>
    <button disabled=${start === undefined} onClick=${() => onJump(start)}>
      ${moment !== undefined &&
      html`<span class="thumbnail">
        ${hasPicture && html`<${Picture} src=${pictureOf(game, moment)} />`}
        ${start !== undefined && html`<time>${timeText(start)}</time>`}
      </span>`}
      <span>${text}</span>
    </button>
    <a href=${link("game", { id: game, event })} aria-label="Edit ${text}">Edit</a>
  </div>`;
