// Playing a reel while it is still being made.

const TYPE = 'video/mp4; codecs="avc1.64001f, mp4a.40.2"';
const next = (target, name) => new Promise((resume) => target.addEventListener(name, resume, { once: true }));

export const canPreview = window.MediaSource?.isTypeSupported(TYPE) ?? false;

// Resolves to whether all of it came.
export async function preview(video, url, seconds) {
  const source = new MediaSource();
  video.src = URL.createObjectURL(source);
  try {
    const [response] = await Promise.all([fetch(url), next(source, "sourceopen")]);
    if (!response.ok) return false;
    const [buffer, reader] = [source.addSourceBuffer(TYPE), response.body.getReader()];
    source.duration = seconds;
    for (let chunk; !(chunk = await reader.read()).done; await next(buffer, "updateend")) buffer.appendBuffer(chunk.value);
    const isWhole = buffer.buffered.end(buffer.buffered.length - 1) > seconds - 1;
    source.endOfStream();
    return isWhole;
  } catch {
    return false;
  }
}
