// The games that are on, with each clip as it comes.

import { byId, element, get } from "./shared.js";

const LOOK_MILLISECONDS = 1000;
const panels = new Map();

// `onChange` is called when a game kicks off or ends.
export async function watchLiveGames(onChange) {
  for (;;) {
    const games = await get("live").catch(() => null);
    if (games && show(games)) onChange();
    await new Promise((resume) => setTimeout(resume, LOOK_MILLISECONDS));
  }
}

function show(games) {
  for (const [id, panel] of panels) {
    if (games.some((game) => game.id === id)) continue;
    panel.node.remove();
    panels.delete(id);
  }
  const changed = games.filter((game) => panels.get(game.id)?.isLive !== game.is_live);
  for (const game of games) {
    if (!panels.has(game.id)) panels.set(game.id, new Panel(game.id));
    panels.get(game.id).update(game);
  }
  return changed.length > 0;
}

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

  update({ fixture, is_live, clips }) {
    this.isLive = is_live;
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
