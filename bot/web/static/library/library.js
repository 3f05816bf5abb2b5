// The games, as cards to search and filter.

import { link } from "../routing.js";
import { gamePath, pictureOf, send } from "../server.js";
import { timeText } from "../time.js";
import { Choices, counted, html, Note, Picture, Title, useAttempt, useFetched, usePage, useState } from "../ui.js";
import { Add } from "./add.js";
import { LiveGames } from "./live.js";

const AT_A_TIME = 48;
const FILTERS = { all: "All", recorded: "Recorded", following: "Following", doubts: "With doubts" };

// Kept while other views are open.
let lastSearch = { words: "", only: "all", most: AT_A_TIME };

export function Library() {
  const [search, setSearch] = useState(lastSearch);
  const change = (changes) => setSearch((lastSearch = { ...search, most: AT_A_TIME, ...changes }));
  const { data, error } = useFetched(`games?${new URLSearchParams(search)}`);
  const { spoilers } = usePage();
  const { doubts, ...discreet } = FILTERS;
  if (!data) return html`<${Note}>${error}<//>`;
  const others = html`${data.damaged.map((file) => html`<${Damaged} key=${file.id} ...${file} />`)}<${Removed} />`;
  if (!data.size) return html`<${LiveGames} /><${Add} title="Add your first game" />${others}`;
  return html`
    <${LiveGames} />
    <div class="heading">
      <${Title}>Library<//>
      <input type="search" aria-label="Search the library" placeholder="Team, competition, date…" value=${search.words}
        onInput=${({ target }) => change({ words: target.value })} />
      <${Choices} label="Games to list" options=${spoilers ? FILTERS : discreet} value=${search.only} onChoose=${(only) => change({ only })} />
    </div>
    <p class="quiet" role="status">
      ${counted(data.found, "game")}${search.only === "following" &&
      `. ${data.following.length ? `You follow ${data.following.join(", ")}.` : "Open a game to follow its teams."}`}
    </p>
    ${others}
    <ul class="cards">${data.games.map((game) => html`<${Card} key=${game.id} game=${game} spoilers=${spoilers} />`)}</ul>
    ${data.found > data.games.length &&
    html`<button class="more" onClick=${() => change({ most: search.most + AT_A_TIME })}>Show more</button>`}
  `;
}

const hueOf = (name) => [...name].reduce((sum, letter) => (31 * sum + letter.codePointAt(0)) % 360, 0);

function Card({ game: { id, fixture, teams, occasion, duration, is_live, doubts }, spoilers }) {
  const side = (team) => html`<span style=${{ "--hue": hueOf(team) }}>${team}</span>`;
  return html`<li>
    <a href=${link("game", { id })}>
      <span class="poster">
        <span class="sides" aria-hidden="true">${teams.map(side)}</span>
        ${duration > 0 && spoilers && html`<${Picture} src=${pictureOf(id)} />`}
        ${is_live
          ? html`<mark class="live">Live</mark>`
          : duration > 0 && html`<mark>Recorded${spoilers && ` · ${timeText(duration)}`}</mark>`}
      </span>
      <b>${fixture}</b>
      <span class="quiet">${occasion}</span>
      ${doubts.length > 0 && html`<span class="warning" title=${doubts.join("\n")}>${counted(doubts.length, "doubt")}</span>`}
    </a>
  </li>`;
}

function useUpkeep() {
  const { refresh } = usePage();
  const [note, attempt] = useAttempt();
  const then = (method, path) => attempt(() => send(method, path).then(refresh));
  return { note, restore: (id) => then("POST", `${gamePath(id)}/restore`), remove: (id) => then("DELETE", gamePath(id)) };
}

function Damaged({ id, cause, has_history }) {
  const { note, restore, remove } = useUpkeep();
  return html`<div class="panel buttons">
    <p class="warning grows">${cause}</p>
    ${has_history && html`<button onClick=${restore(id)}>Restore its last version</button>`}
    <button onClick=${remove(id)}>Remove</button>
    <${Note}>${note}<//>
  </div>`;
}

function Removed() {
  const { data: games } = useFetched("removed");
  const { note, restore } = useUpkeep();
  if (!games?.length) return null;
  return html`<details class="removed">
    <summary>${counted(games.length, "removed game")}</summary>
    ${games.map(
      ({ id, fixture, occasion }) => html`<div class="buttons" key=${id}>
        <p class="grows">${fixture} <span class="quiet">${occasion}</span></p>
        <button aria-label="Restore ${fixture}" onClick=${restore(id)}>Restore</button>
      </div>`,
    )}
    <${Note}>${note}<//>
  </details>`;
}
