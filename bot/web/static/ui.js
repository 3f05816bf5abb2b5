// What every view is built from. Preact writes each value as text, so no name or commentary is ever read as markup.

import { get } from "./server.js";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { createContext, h } from "./vendor/preact.js";

export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";
export const html = htm.bind(h);

// The server's status, `refresh` to ask for it now, and the tab's conversation.
export const Page = createContext(null);
export const usePage = () => useContext(Page);

// Fetched again when the library changes. An answer to an earlier request never takes the place of a later one.
export function useFetched(path, ...causes) {
  const { version, spoilers } = usePage();
  const [state, setState] = useState({});
  const [round, setRound] = useState(0);
  const pending = useRef(null);
  useLayoutEffect(() => {
    const { signal } = (pending.current = new AbortController());
    get(path, signal).then(
      (data) => signal.aborted || setState({ data, spoilers }),
      (error) => signal.aborted || setState((old) => ({ ...old, error })),
    );
    return () => pending.current.abort();
  }, [path, version, spoilers, round, ...causes]);
  const set = (data) => {
    pending.current.abort();
    setState({ data, spoilers });
  };
  const mayShow = spoilers || !state.spoilers;
  return { data: mayShow ? state.data : undefined, error: state.error, set, reload: () => setRound((n) => n + 1) };
}

// `attempt(work)` makes a handler. What `work` returns or throws becomes the note.
export function useAttempt() {
  const [note, setNote] = useState(null);
  const attempt = (work) => async (event) => {
    if (event?.type === "submit") event.preventDefault();
    setNote(null);
    try {
      const told = await work(event);
      if (typeof told === "string") setNote(told);
    } catch (error) {
      setNote(error);
    }
  };
  return [note, attempt, () => setNote(null)];
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const Note = ({ children: note }) =>
  html`<p role="status" class=${note instanceof Error ? "note error" : "note"}>
    ${note && capitalised(note.message ?? note)}
  </p>`;

// A view's heading takes the focus as it appears, so that a screen reader tells where one is.
export function Title({ children }) {
  const heading = useRef(null);
  useEffect(() => {
    if (!document.activeElement.matches("input, [role=switch]")) heading.current.focus({ preventScroll: true });
  }, []);
  useEffect(() => void (document.title = `${heading.current.textContent} · matchreel`));
  return html`<h1 tabindex="-1" ref=${heading}>${children}</h1>`;
}

export const Choices = ({ label, options, value, onChoose }) =>
  html`<div class="choices" role="group" aria-label=${label}>
    ${Object.entries(options).map(
      ([key, name]) => html`<button type="button" aria-pressed=${key === value} onClick=${() => onChoose(key)}>${name}</button>`,
    )}
  </div>`;

export const Picture = ({ src }) =>
  html`<img key=${src} src=${src} alt="" loading="lazy" onError=${({ target }) => (target.hidden = true)} />`;

export const Hidden = () => html`<p class="panel quiet">This is hidden while spoilers are off.</p>`;

export function useWindowEvent(name, handler) {
  useLayoutEffect(() => {
    addEventListener(name, handler);
    return () => removeEventListener(name, handler);
  });
}

export const fieldsOf = (form) => Object.fromEntries(new FormData(form));
export const counted = (count, one) => `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;
