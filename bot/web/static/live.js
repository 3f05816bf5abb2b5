// The games that are on, with each clip as it comes.

import { byId, element, get } from "./shared.js";

const LOOK_MILLISECONDS = 1000;
const panels = new Map();

// `onChange` is given the ids of the games that have kicked off, ended or seen a score.
export async function watchLiveGames(onChange) {
  for (;;) {
    const games = await get("live").catch(() => null);
    const changed = games ? show(games) : [];
    if (changed.length) onChange(changed);
    await new Promise((resume) => setTimeout(resume, LOOK_MILLISECONDS));
  }
}

function show(games) {
  for (const [id, panel] of panels) {
    if (games.some((game) => game.id === id)) continue;
    panel.node.remove();
    panels.delete(id);
  }
  const changed = games.filter((game) => panels.get(game.id)?.standing !== standingOf(game));
  for (const game of games) {
    if (!panels.has(game.id)) panels.set(game.id, new Panel(game.id));
    panels.get(game.id).update(game);
  }
  return changed.map(({ id }) => id);
}

const standingOf = ({ fixture, is_live }) => `${fixture} ${is_live}`;

class Panel {
  #buttons = new Map();
  #state = element("mark");
  #fixture = element("h2");
  #video = element("video", { controls: true, muted: true, playsInline: true, hidden: true });
  #list = element("div", { className: "clips", role: "log" });

  constructor(id) {
    this.id = id;
    const heading = element("div", { className: "heading" }, this.#state, this.#fixture);
    this.node = element("article", { className: "panel" }, heading, this.#video, this.#list);
    byId("live").append(this.node);
  }

  update(game) {
    const { fixture, is_live, clips } = game;
    this.standing = standingOf(game);
    Object.assign(this.#state, { textContent: is_live ? "Live" : "Ended", className: is_live ? "on" : "" });
    this.#fixture.textContent = fixture;
    const [fresh] = clips.filter(({ id, withdrawn }) => !this.#buttons.has(id) && !withdrawn);
    this.#list.hidden = this.#video.hidden = !clips.length;
    for (const { id, caption, withdrawn } of clips.toReversed()) {
      if (!this.#buttons.has(id)) {
        this.#buttons.set(id, element("button", { onclick: () => this.#play(id) }));
        this.#list.prepend(this.#buttons.get(id));
      }
      const button = this.#buttons.get(id);
      if (button.textContent !== caption) button.textContent = caption;
      button.className = withdrawn ? "warning" : "";
    }
    // A new clip does not break in on a video that is playing.
    if (fresh && [...document.querySelectorAll("video")].every((video) => video.paused)) this.#play(fresh.id);
  }

  #play(id) {
    this.#video.src = `/api/live/${encodeURIComponent(this.id)}/${encodeURIComponent(id)}`;
    this.#video.play().catch(() => {}); // a later clip may take its place before it starts
    for (const [key, button] of this.#buttons) button.ariaPressed = key === id;
  }
}
