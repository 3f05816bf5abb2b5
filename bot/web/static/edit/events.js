// The list of a game's events, and its filters.

import { counted, html, useMemo } from "../ui.js";
import { stateOf } from "./timeline.js";

const STATES = {
  Doubtful: (event) => stateOf(event) === "doubtful",
  Corrected: (event) => event.is_corrected,
  Hidden: (event) => event.correction.hidden,
  "With a clip": (event) => event.clip,
  "Without a clip": (event) => !event.clip,
};
const FACETS = { player: "Every player", kind: "Every kind", period: "Every period" };

export const filtered = (events, { state, ...facets }) =>
  events.filter(
    (event) => (!state || STATES[state](event)) && Object.entries(facets).every(([name, value]) => !value || event[name] === value),
  );

export function Filters({ events, filters, onChange }) {
  const select = (name, all, values) =>
    html`<select aria-label="Filter by ${name}" value=${filters[name] ?? ""} onChange=${({ target }) => onChange({ ...filters, [name]: target.value })}>
      <option value="">${all}</option>
      ${values.map((value) => html`<option value=${value}>${value}</option>`)}
    </select>`;
  const valuesOf = (name) => {
    const values = [...new Set([...events.map((event) => event[name]), filters[name]].filter(Boolean))];
    return name === "period" ? values : values.sort((a, b) => a.localeCompare(b));
  };
  return [...Object.entries(FACETS).map(([name, all]) => select(name, all, valuesOf(name))), select("state", "In any state", Object.keys(STATES))];
}

export const EventList = ({ events, chosen, isRecorded, onChoose }) =>
  useMemo(
    () => html`<ul class="events" aria-label=${counted(events.length, "event")}>
      ${events.map((event) => {
        const state = stateOf(event);
        return html`<li key=${event.id}>
          <button aria-pressed=${event.id === chosen} onClick=${() => onChoose(event)}>
            <time>${event.when}</time>
            <span class="grows"><b>${event.what}</b> <span class="quiet">${event.who}</span></span>
            ${isRecorded && !event.clip && html`<mark>no clip</mark>`}
            ${state !== "sure" && html`<mark class=${state}>${state}</mark>`}
          </button>
        </li>`;
      })}
    </ul>`,
    [events, chosen],
  );
