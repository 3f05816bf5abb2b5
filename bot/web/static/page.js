// The frame around every view: where to go, the question box, and the spoilers switch.

import { Game } from "./edit/game.js";
import { SavedReel } from "./edit/saved-reel.js";
import { Add } from "./library/add.js";
import { Library } from "./library/library.js";
import { Reels } from "./library/reels.js";
import { link, mayLeave, useRoute } from "./routing.js";
import { get, send } from "./server.js";
import { html, Note, Page, useAttempt, useEffect, useRef, useState, useWindowEvent } from "./ui.js";
import { render } from "./vendor/preact.js";
import { claimTab, useConversation } from "./watch/conversation.js";
import { Watch } from "./watch/watch.js";

const LOOK_MILLISECONDS = 1000;
const VIEWS = { "": Library, watch: Watch, reels: Reels, add: Add, game: Game, reel: SavedReel };
const NAMES = { "": "Library", watch: "Watch", reels: "Reels", add: "Add" };

function useStatus() {
  const [status, setStatus] = useState({});
  const latest = useRef(0);
  const refresh = async () => {
    const number = ++latest.current;
    const fresh = await get("status").catch((error) => ({ error }));
    if (number !== latest.current) return;
    setStatus((old) => (JSON.stringify(old) === JSON.stringify(fresh) ? old : { ...old, error: undefined, ...fresh }));
  };
  const keepLooking = () => void refresh().then(() => setTimeout(keepLooking, LOOK_MILLISECONDS));
  useEffect(keepLooking, []);
  return { ...status, refresh };
}

function App({ tab }) {
  const status = useStatus();
  const conversation = useConversation(tab, status.refresh);
  const { address, view, values } = useRoute();
  const View = Object.hasOwn(VIEWS, view) ? VIEWS[view] : Library;
  const box = useRef(null);
  const [note, attempt] = useAttempt();

  const ask = attempt(({ target }) => {
    conversation.say(box.current.value);
    target.reset();
  });
  const switchSpoilers = attempt(async () => {
    if (!mayLeave()) return;
    await send("PUT", "spoilers", !status.spoilers);
    await status.refresh();
  });
  useWindowEvent("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    box.current.focus();
  });
  // A file dropped beside its target would otherwise take the page's place.
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => event.dataTransfer.files.length && event.preventDefault());

  const isLive = status.live?.some((game) => game.is_live);
  return html`<${Page.Provider} value=${{ ...status, conversation }}>
    <header>
      <span class="brand"><img src="/static/logo.svg" alt="" /><span>matchreel</span></span>
      <nav aria-label="Views">
        ${Object.entries(NAMES).map(
          ([key, name]) => html`<a href=${link(key)} aria-current=${key === view ? "page" : undefined}>
            ${name}${!key && isLive && html`<mark class="live">Live</mark>`}
          </a>`,
        )}
      </nav>
      <form role="search" onSubmit=${ask}>
        <input ref=${box} aria-label="Your question" placeholder="Ask for highlights, a player’s goals, a fact…"
          maxlength="4096" autocomplete="off" required />
        <button class="primary">Ask</button>
      </form>
      <button role="switch" aria-checked=${!!status.spoilers} onClick=${switchSpoilers}><i />Spoilers</button>
    </header>
    <main>
      <${Note}>${status.error ?? note}<//>
      ${"spoilers" in status && html`<${View} key=${address} ...${values} />`}
    </main>
  <//>`;
}

render(html`<${App} tab=${await claimTab()} />`, document.body);
