// Building elements, talking to the server, and writing times.

export const byId = (id) => document.getElementById(id);

// Children that are strings become text, so that no name or commentary is ever read as markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

async function send(method, path, body, signal) {
  const response = await fetch(`/api/${path}`, { method, body: JSON.stringify(body), signal }).catch(() => {
    throw new Error("No answer. Is matchreel still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? response.statusText);
}

export const get = async (path) => (await send("GET", path)).json();
export const post = async (path, body, signal) => (await send("POST", path, body, signal)).json();
export const remove = async (path) => (await send("DELETE", path)).json();
export const put = async (path, body) => (await send("PUT", path, body)).json();

// Yields each line of JSON as it arrives.
export async function* stream(path, body, signal) {
  const reader = (await send("POST", path, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (line.error) throw new Error(line.error);
      yield line;
    }
  }
}

export const gamePath = (game) => `games/${encodeURIComponent(game.id)}`;

export function pictureAt(game, seconds) {
  const within = Math.max(0, Math.min(seconds, game.duration - 0.2));
  return `/api/${gamePath(game)}/pictures/${Math.round(within * 10)}.jpg`;
}

// 12:34.5, or 102:34.5: a game's minutes run on past the hour.
export function timeText(seconds, decimals = 0) {
  const rounded = decimals ? Number(seconds.toFixed(decimals)) : Math.floor(seconds);
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0")}`;
}

export const secondsIn = (text) =>
  text
    .replace(",", ".")
    .split(":")
    .reduce((sum, part) => 60 * sum + Number(part), 0);
