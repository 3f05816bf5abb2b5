// Talking to the server.

async function request(method, path, body, signal) {
  const response = await fetch(`/api/${path}`, { method, body: JSON.stringify(body), signal }).catch(() => {
    throw new Error("No answer. Is matchreel still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? response.statusText);
}

export const send = async (method, path, body) => (await request(method, path, body)).json();
export const get = async (path, signal) => (await request("GET", path, undefined, signal)).json();

// Yields each line of JSON as it arrives.
export async function* stream(path, body, signal) {
  const reader = (await request("POST", path, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (line.error) throw new Error(line.error);
      yield line;
    }
  }
}

// Unlike fetch, XMLHttpRequest tells how much has been sent.
export const upload = (file, onProgress) =>
  new Promise((resolve, reject) => {
    const sending = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    sending.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    sending.onloadend = () =>
      sending.status === 200
        ? resolve(sending.response)
        : reject(new Error(sending.response?.error ?? `${file.name} could not be sent. Is there room on the disk?`));
    sending.open("PUT", `/api/uploads?${new URLSearchParams({ name: file.name })}`);
    sending.send(file);
  });

export const gamePath = (id) => `games/${encodeURIComponent(id)}`;

export const pictureOf = (id, seconds) =>
  `/api/${gamePath(id)}/pictures/${seconds === undefined ? "best" : Math.floor(seconds * 10)}.jpg`;
