// Correcting one event. Only what was changed is sent, so that another tab's corrections stay.

import { useLeaveGuard } from "../routing.js";
import { gamePath, send } from "../server.js";
import { html, Note, useAttempt, usePage, useState } from "../ui.js";
import { boundsOf, spanOf, Trimmer } from "./trimmer.js";

export function EventForm({ game, event, player, onSaved }) {
  const { card, players, kinds } = game;
  const { refresh } = usePage();
  const [draft, setDraft] = useState({});
  const [note, attempt, clearNote] = useAttempt();
  const stored = { player: event.player ?? "", team: event.team ?? "", type: event.kind, bounds: boundsOf(event.clip) };
  const shown = { ...stored, ...draft };
  const { bounds, ...facts } = Object.fromEntries(Object.entries(draft).filter(([name, value]) => `${value}` !== `${stored[name]}`));
  const isChanged = !!bounds || Object.keys(facts).length > 0;
  useLeaveGuard(isChanged);

  const change = (changes) => {
    clearNote();
    setDraft((old) => ({ ...old, ...changes }));
  };
  const path = `${gamePath(card.id)}/events/${encodeURIComponent(event.id)}/correction`;
  const request = (method, where, body, told) =>
    attempt(async () => {
      onSaved(await send(method, where, body));
      refresh();
      if (method === "DELETE" || body === edits) setDraft({});
      return told;
    });
  const clip = bounds?.every(Boolean) ? { clip: spanOf(bounds), verdict: null } : bounds && { clip: null, verdict: false };
  const edits = { ...facts, ...clip };
  const toggle = (label, changes, told) => html`<button type="button" onClick=${request("PATCH", path, changes, told)}>${label}</button>`;
  const { hidden, verdict } = event.correction;

  return html`<form class="panel event" aria-label="Event" onSubmit=${request("PATCH", path, edits, "Saved.")}>
    <h2 tabindex="-1"><time>${event.when}</time> ${event.what}</h2>
    ${event.text && html`<p class="quiet commentary">${event.text}</p>`}
    ${event.doubtful && html`<p class="warning">This clip may not show the event.</p>`}
    ${card.duration > 0 &&
    html`<${Trimmer} game=${card.id} duration=${card.duration} bounds=${shown.bounds} player=${player} onChange=${(next) => change({ bounds: next })} />`}
    <div class="fields">
      <label>Kind <input list="kinds" required maxlength="80" value=${shown.type} onInput=${({ target }) => change({ type: target.value })} /></label>
      <label>Player
        <input list="players" maxlength="80" placeholder="Unknown" value=${shown.player}
          onInput=${({ target: { value } }) => change({ player: value, ...(card.teams.includes(players[value]) && { team: players[value] }) })} />
      </label>
      <label>Team
        <select value=${shown.team} onChange=${({ target }) => change({ team: target.value })}>
          <option value="">Unknown</option>
          ${card.teams.map((team) => html`<option value=${team}>${team}</option>`)}
        </select>
      </label>
      <datalist id="kinds">${kinds.map((kind) => html`<option value=${kind} />`)}</datalist>
      <datalist id="players">${Object.keys(players).map((name) => html`<option value=${name} />`)}</datalist>
    </div>
    <div class="buttons">
      <button class="primary">Save</button>
      ${event.doubtful && toggle("Clip is right", { verdict: true }, "Confirmed.")}
      ${verdict === false
        ? toggle("Bring clip back", { verdict: null }, "The clip is back.")
        : event.clip && toggle("Reject clip", { verdict: false }, "The event stays, without a clip.")}
      ${hidden ? toggle("Show event", { hidden: false }, "The event is back.") : toggle("Hide event", { hidden: true }, "It is in no answer or reel now.")}
      ${event.is_corrected && html`<button type="button" onClick=${request("DELETE", path, undefined, "It is as it was found.")}>Undo all</button>`}
      ${event.is_own_tag &&
      html`<button type="button" onClick=${request("DELETE", `${gamePath(card.id)}/tags/${encodeURIComponent(event.id)}`)}>Delete tag</button>`}
    </div>
    <${Note}>${note ?? (isChanged && "Not saved yet.")}<//>
  </form>`;
}
