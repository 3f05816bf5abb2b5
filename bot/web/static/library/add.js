// Adding games: from the owner's folders, or from files that are dropped, chosen or pasted.

import { send, upload } from "../server.js";
import { html, Note, Title, useAttempt, useFetched, usePage, useState, useWindowEvent } from "../ui.js";
import { link } from "../routing.js";
import { Jobs } from "./jobs.js";

const LINK_ALONE = /^https?:\/\/\S+$/;

export function Add({ title = "Add games", game, fixture }) {
  const { refresh } = usePage();
  const [chosen, setChosen] = useState([]);
  const [sending, setSending] = useState(null);
  const [started, setStarted] = useState(0);
  const [note, attempt] = useAttempt();

  const isChosen = (entry) => chosen.some(({ path }) => path === entry.path);
  const toggle = (entry) => setChosen(isChosen(entry) ? chosen.filter(({ path }) => path !== entry.path) : [...chosen, entry]);
  const receive = (files) => setChosen((old) => [...old, ...[...files].map((file) => ({ file, name: file.name, path: crypto.randomUUID() }))]);
  const start = (entries) =>
    attempt(async () => {
      const paths = [];
      try {
        for (const { file, name, path } of entries) {
          paths.push(file ? (await upload(file, (share) => setSending({ name, share }))).path : path);
        }
      } finally {
        setSending(null);
      }
      await send("POST", "jobs", { paths, game_id: game });
      setChosen([]);
      setStarted(started + 1);
      if (!location.hash.startsWith(link("add"))) location.hash = link("add");
      await refresh();
    });

  useWindowEvent("drop", ({ dataTransfer }) => receive(dataTransfer.files));
  useWindowEvent("paste", (event) => {
    if (event.target.matches?.("input")) return;
    event.preventDefault();
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    attempt(() => {
      if (LINK_ALONE.test(text.trim())) throw new Error("Open that page, copy all of its text, and paste that.");
      receive(files.length || !text.trim() ? files : [new File([text], "Pasted text.txt")]);
    })();
  });

  return html`<div class="narrow">
    <${Title}>${game ? `Add to ${fixture}` : title}<//>
    <p class="quiet">A recording is enough. Add its play-by-play too, or leave matchreel to look it up.</p>
    <div class="drop">
      <p>Drop a recording or a saved play-by-play here</p>
      <label class="button">
        Choose files…
        <input type="file" multiple class="unseen" onChange=${({ target }) => (receive(target.files), (target.value = ""))} />
      </label>
      <textarea rows="1" aria-label="Paste a play-by-play" placeholder="or paste its text" onInput=${({ target }) => (target.value = "")} />
    </div>
    ${chosen.length > 0 &&
    html`<div class="panel buttons" role="group" aria-label="Files of one game, in the order that they play">
      ${chosen.map((entry) => html`<button key=${entry.path} aria-label="Take out ${entry.name}" onClick=${() => toggle(entry)}>${entry.name} ✕</button>`)}
      <span class="grows" />
      <button class="primary" disabled=${!!sending} onClick=${start(chosen)}>Add</button>
      ${sending && html`<label class="whole">Copying ${sending.name} into the library <progress value=${sending.share} /></label>`}
    </div>`}
    <${Note}>${note}<//>
    <${Jobs} key=${started} />
    <${Folders} isChosen=${isChosen} onToggle=${toggle} addWhole=${!game && start} />
  </div>`;
}

function Folders({ isChosen, onToggle, addWhole }) {
  const [path, setPath] = useState("");
  const { data, error } = useFetched(`folders?${new URLSearchParams({ path })}`);
  if (!data) return html`<${Note}>${error}<//>`;
  if (!path && !data.entries.length) {
    return html`<p class="quiet">
      These files are copied into the library. To add recordings where they lie, name their folder when you start matchreel.
    </p>`;
  }
  const row = (entry) =>
    entry.kind === "folder"
      ? html`<li key=${entry.path}><button onClick=${() => open(entry.path)}>${entry.name}/</button></li>`
      : html`<li key=${entry.path}>
          <label><input type="checkbox" checked=${isChosen(entry)} onChange=${() => onToggle(entry)} />${entry.name}</label>
        </li>`;
  const open = (next) => {
    setPath(next);
    document.querySelector(".folders h2").focus();
  };
  return html`<section class="panel folders" aria-label="Your folders">
    <div class="buttons">
      <h2 class="grows" tabindex="-1">${path || "Your folders"}</h2>
      ${path && html`<button onClick=${() => open(data.up ?? "")}>Up</button>`}
      ${path && addWhole && html`<button onClick=${addWhole([{ path }])}>Add this whole folder</button>`}
    </div>
    <${Note}>${error ?? (data.more ? "Only the first files are listed." : !data.entries.length && "No recordings or webcasts here.")}<//>
    <ul>${data.entries.map(row)}</ul>
  </section>`;
}
