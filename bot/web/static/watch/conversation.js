// A tab's conversation. The tab keeps it, so that it outlasts a reload and a restart of the server.

import { link } from "../routing.js";
import { send } from "../server.js";
import { useEffect, useState } from "../ui.js";

const MOST_KEPT = 100;
const UNLOADING_MILLISECONDS = 500;

// A duplicated tab starts with a copy of the storage, and finds its name taken.
export async function claimTab() {
  const hold = (name) =>
    new Promise((held, taken) => {
      const keep = () => new Promise(() => held(name));
      navigator.locks.request(name, { signal: AbortSignal.timeout(UNLOADING_MILLISECONDS) }, keep).catch(taken);
    });
  sessionStorage.tab ??= crypto.randomUUID();
  await hold(sessionStorage.tab).catch(() => {
    sessionStorage.clear();
    hold((sessionStorage.tab = crypto.randomUUID()));
  });
  return sessionStorage.tab;
}

export function useConversation(tab, onAnswer) {
  const [exchanges, setExchanges] = useState(() => JSON.parse(sessionStorage.exchanges ?? "[]"));
  const [chosen, choose] = useState(sessionStorage.chosen);
  useEffect(() => {
    sessionStorage.exchanges = JSON.stringify(exchanges.filter(({ reply }) => reply));
    sessionStorage.chosen = chosen;
  }, [exchanges, chosen]);

  async function exchange(question, path, body) {
    const id = crypto.randomUUID();
    setExchanges((old) => [...old.slice(1 - MOST_KEPT), { id, question }]);
    choose(id);
    location.hash = link("watch");
    const outcome = await send("POST", path, { tab, ...body }).then(
      (reply) => ({ reply }),
      (error) => ({ error }),
    );
    await onAnswer(); // it may have turned spoilers on or off
    setExchanges((old) => old.map((each) => (each.id === id ? { ...each, ...outcome } : each)));
  }

  return {
    exchanges,
    current: exchanges.find(({ id }) => id === chosen) ?? exchanges.at(-1),
    choose,
    say: (text) => exchange(text, "say", { text }),
    press: (label, token) => exchange(label, "press", { token }),
  };
}
