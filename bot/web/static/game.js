// Choosing a game, and listing its events.

import { editEvent } from "./editor.js";
import { byId, element, gamePath, get, pictureAt, timeText } from "./shared.js";
import { offerTagging } from "./tagging.js";
import { drawTimeline, markEvents } from "./timeline.js";

const FILTERS = {
  Recorded: (event) => event.clip,
  Doubtful: (event) => event.doubtful,
  Corrected: (event) => event.correction.clip || event.correction.hidden,
  All: () => true,
};

let game, chosenId, filter;

export async function startGames() {
  const picker = byId("games");
  picker.onchange = () => (location.hash = encodeURIComponent(picker.value));
  window.onhashchange = open;
  await open();
}

// A game that is being worked on stays as it is.
export async function refreshGames(changed) {
  if (!game || (changed.includes(game.title.id) && !byId("game").contains(document.activeElement))) await open();
  else offer(await get("games").catch(() => [game.title]), game.title);
}

function offer(games, chosen) {
  byId("games").replaceChildren(...games.map(({ id, fixture, occasion }) => new Option(dotted(fixture, occasion), id)));
  byId("games").value = chosen.id;
}

async function open() {
  try {
    const games = await get("games");
    if (!games.length)
      return notify("No games yet. Add one with “matchreel add VIDEO”, then reload this page.");
    const title = games.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash) ?? games[0];
    offer(games, title);
    show(await get(gamePath(title)));
  } catch (error) {
    notify(error.message);
  }
}

const dotted = (...facts) => facts.filter(Boolean).join(" · ");

function notify(message) {
  Object.assign(byId("game-notice"), { textContent: message, hidden: !message });
}

function show(opened) {
  game = opened;
  const { occasion, duration } = game.title;
  notify("");
  byId("game").hidden = false;
  byId("occasion").textContent = dotted(occasion, duration ? `${timeText(duration)} recorded` : "no recording");
  byId("timeline").hidden = !duration;
  const [best] = game.events.filter(FILTERS.Recorded).sort((one, other) => one.priority - other.priority);
  filter = best ? "Recorded" : "All";
  drawTimeline(game);
  choose(best ?? game.events[0], { play: false });
}

function choose(event, { play }) {
  chosenId = event?.id;
  byId("editor").hidden = !game.title.duration || !event;
  offerTagging(game, onTagged);
  byId("fixture").textContent = game.title.fixture;
  listEvents();
  editEvent(game.title, game.title.duration ? event : undefined, { play, onCorrected });
  if (play) byId("editor").scrollIntoView({ block: "nearest" });
}

function onCorrected(corrected, { play }) {
  if (corrected.title.id !== game.title.id) return;
  game = corrected;
  choose(game.events.find(({ id }) => id === chosenId) ?? game.events.find(FILTERS.Recorded), { play });
}

function onTagged(tagged, moment) {
  if (tagged.title.id !== game.title.id) return;
  game = tagged;
  const distance = (event) => Math.abs(event.moment - moment);
  const [nearest] = game.events.filter(FILTERS.Recorded).sort((one, other) => distance(one) - distance(other));
  choose(nearest, { play: false });
}

function listEvents() {
  byId("filters").replaceChildren(...Object.keys(FILTERS).map(filterButton));
  byId("events").replaceChildren(...game.events.filter(FILTERS[filter]).map(card));
  markEvents(game, chosenId, (event) => choose(event, { play: true }));
}

function filterButton(name) {
  const onclick = () => {
    filter = name;
    listEvents();
  };
  return element(
    "button",
    { onclick, ariaPressed: name === filter },
    `${name} ${game.events.filter(FILTERS[name]).length}`,
  );
}

function card(event) {
  const { clip, hidden } = event.correction;
  const badge = (hidden && "hidden") || (clip && "corrected") || (event.doubtful && "doubtful");
  const picture =
    event.clip &&
    element("img", { loading: "lazy", alt: "", src: pictureAt(game.title, event.moment ?? event.clip[0]) });
  return element(
    "button",
    {
      className: "card",
      ariaPressed: event.id === chosenId,
      disabled: !game.title.duration,
      onclick: () => choose(event, { play: true }),
    },
    element(
      "span",
      { className: "picture" },
      picture || "Not recorded",
      badge && element("mark", { className: badge }, badge),
    ),
    element("strong", {}, element("time", {}, event.when), " ", event.what),
    element("span", { className: "quiet" }, event.player ?? event.who),
  );
}
