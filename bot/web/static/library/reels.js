// The saved reels.

import { link } from "../routing.js";
import { send } from "../server.js";
import { counted, html, Note, Title, useAttempt, useFetched, usePage } from "../ui.js";

export function Reels() {
  const { data: reels, error, reload } = useFetched("saved");
  const { press } = usePage().conversation;
  const [note, attempt] = useAttempt();
  const remove = (name) =>
    attempt(() => confirm(`Delete “${name}”?`) && send("DELETE", `saved?${new URLSearchParams({ name })}`).then(reload));
  return html`<div class="narrow">
    <${Title}>Saved reels<//>
    <${Note}>${error ?? note}<//>
    ${reels?.length === 0 && html`<p class="quiet">None yet. Ask for a reel, and press Save.</p>`}
    ${reels?.map(
      ({ name, count, token }) => html`<div class="panel buttons" key=${name} role="group" aria-label=${name}>
        <p class="grows"><b>${name}</b> <span class="quiet">${count && counted(count, "clip")}</span></p>
        <button class="primary" onClick=${() => press(name, token)}>Play</button>
        <a class="button" href=${link("reel", { name })}>Reorder and trim</a>
        <button onClick=${remove(name)}>Delete</button>
      </div>`,
    )}
  </div>`;
}
