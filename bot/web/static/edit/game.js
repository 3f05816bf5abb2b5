// One game: its recording, its timeline, and its events to correct and tag.

import { Answers } from "../library/jobs.js";
import { link, mayLeave } from "../routing.js";
import { gamePath, send } from "../server.js";
import { timeText } from "../time.js";
import { html, Note, Title, useAttempt, useEffect, useFetched, useMemo, usePage, useRef, useState } from "../ui.js";
import { EventForm } from "./event-form.js";
import { EventList, filtered, Filters } from "./events.js";
import { Recording, useKeys, usePlayer } from "./recording.js";
import { stateOf, Timeline } from "./timeline.js";

const KEYS = { Space: "play", "← →": "a second", ", .": "a frame", "J L": "ten seconds", "I O": "start, end", P: "preview", T: "tag", N: "next doubtful" };

export function Game({ id, event }) {
  const { data: game, error, set, reload } = useFetched(gamePath(id));
  if (!game) return html`<${Note}>${error}<//>`;
  return html`<${Heading} game=${game} onChange=${reload} /><${Editor} game=${game} first=${event} onChange=${set} />`;
}

function Heading({ game: { card, missing, followed, highlights }, onChange }) {
  const { conversation, refresh } = usePage();
  const [note, attempt] = useAttempt();
  const [isOpen, setOpen] = useState(false);
  const follow = (team, on) => attempt(() => send("PUT", "following", { team, on }).then(onChange));
  const goOn = async (view) => {
    location.hash = link(view);
    await refresh();
  };
  const remove = attempt(
    () => confirm("Remove this game? Its recording stays, and you can restore it.") && send("DELETE", gamePath(card.id)).then(() => goOn("")),
  );
  const amend = (answers) => send("POST", "jobs", { ...answers, game_id: card.id }).then(() => goOn("add"));
  const askable = ["teams", "date", "competition", ...(card.duration ? ["period_starts"] : [])];
  const addTo = link("add", { game: card.id, fixture: card.teams.join(" v ") });
  return html`<div class="heading">
      <div class="grows">
        <${Title}>${card.fixture}<//>
        <p class="quiet">${card.is_live && html`<mark class="live">Live</mark> `}${[card.occasion, !card.duration && "no recording"].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="buttons">
        <button class="primary" onClick=${() => mayLeave() && conversation.press(`Highlights of ${card.teams.join(" v ")}`, highlights)}>Highlights</button>
        ${card.teams.map((team) => {
          const isOn = followed.includes(team);
          return html`<button aria-pressed=${isOn} aria-label="Follow ${team}" onClick=${follow(team, !isOn)}>${isOn ? "★" : "☆"} ${team}</button>`;
        })}
        <button aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>Manage…</button>
      </div>
    </div>
    ${isOpen &&
    html`<section class="panel" aria-label="Manage">
      <${Answers} questions=${askable.map((wanted) => ({ wanted }))} action="Update" onAnswer=${amend} />
      <div class="buttons">
        <a class="button" href=${addTo}>Add a recording or a play-by-play</a>
        <button onClick=${remove}>Remove game</button>
      </div>
    </section>`}
    <${Note}>${note}<//>
    ${missing.length > 0 && html`<p class="panel warning">${missing.join(", ")} has moved or changed. <a href=${addTo}>Find it</a></p>`}
    ${card.doubts.length > 0 && html`<ul class="panel warning doubts" aria-label="Doubts">${card.doubts.map((doubt) => html`<li>${doubt}</li>`)}</ul>`}`;
}

function Editor({ game, first, onChange }) {
  const { card, events, missing } = game;
  const { spoilers } = usePage();
  const player = usePlayer();
  const [chosenId, setChosenId] = useState(first);
  const [filters, setFilters] = useState({});
  const [note, attempt] = useAttempt();
  const label = useRef(null);
  const stage = useRef(null);
  const listed = useMemo(() => filtered(events, filters), [events, filters]);
  const chosen = events.find(({ id }) => id === chosenId);
  const canPlay = card.duration > 0 && !missing.length;
  useEffect(() => void (chosen?.clip && player.seek(chosen.clip[0])), []);
  useEffect(() => {
    if (!chosenId) return;
    stage.current?.querySelector("h2")?.focus({ preventScroll: true });
    stage.current?.scrollIntoView({ block: "nearest" });
  }, [chosenId]);

  const choose = (event) => {
    if (event.id !== chosenId && !mayLeave()) return;
    setChosenId(event.id);
    if (event.clip) player.play(event.clip);
  };
  const doubtful = events.filter((event) => stateOf(event) === "doubtful");
  const nextDoubtful = () => {
    const next = doubtful.find((event) => events.indexOf(event) > events.indexOf(chosen)) ?? doubtful[0];
    if (next) choose(next);
  };
  const tag = attempt(async () => {
    const [moment, what] = [player.now(), label.current.value.trim() || "highlight"];
    const tagged = await send("POST", `${gamePath(card.id)}/tags`, { moment, what });
    onChange(tagged);
    const added = tagged.events.find(({ id }) => !events.some((old) => old.id === id));
    if (added && mayLeave()) setChosenId(added.id);
    return `Tagged “${what}” at ${timeText(moment)}.`;
  });
  useKeys(spoilers ? { n: nextDoubtful, t: canPlay && tag } : {});

  const recording = canPlay && html`<${Recording} game=${card.id} player=${player} />`;
  if (!spoilers) return html`<div class="narrow">${recording}<p class="quiet">The events and the timeline are hidden while spoilers are off.</p></div>`;
  return html`<div class=${canPlay ? "editor" : "editor unrecorded"}>
    <div class="stage" ref=${stage}>
      ${recording}
      ${chosen
        ? html`<${EventForm} key=${chosen.id} game=${game} event=${chosen} player=${player} onSaved=${onChange} />`
        : html`<div class="panel event">
            <p>Choose an event to ${canPlay ? "play and " : ""}correct it.</p>
            ${canPlay && html`<dl class="keys quiet">${Object.entries(KEYS).map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>`}
          </div>`}
    </div>
    ${canPlay && html`<${Timeline} game=${game} events=${listed} chosen=${chosenId} onChoose=${choose} player=${player} />`}
    <section aria-label="Events">
      <div class="buttons filters">
        <${Filters} events=${events} filters=${filters} onChange=${setFilters} />
        ${doubtful.length > 0 && html`<button onClick=${nextDoubtful}>Next doubtful (${doubtful.length})</button>`}
        <span class="grows" />
        ${canPlay &&
        html`<form class="buttons" onSubmit=${tag}>
          <input ref=${label} aria-label="What to tag" list="tags" maxlength="120" placeholder="highlight" />
          <datalist id="tags">${game.tags.map((words) => html`<option value=${words} />`)}</datalist>
          <button>Tag here</button>
        </form>`}
      </div>
      <${Note}>${note}<//>
      <${EventList} events=${listed} chosen=${chosenId} isRecorded=${card.duration > 0} onChoose=${choose} />
    </section>
  </div>`;
}
