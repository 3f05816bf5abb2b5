// A game's whole recording in a player. The server encodes each two seconds as they are wanted.

import { gamePath } from "../server.js";
import { within } from "../time.js";
import { html, Note, useEffect, useRef, useState, useWindowEvent } from "../ui.js";

const FRAME = 1 / 25;
const SETTINGS = { enableWorker: false, backBufferLength: 120 };
// While it is paused, the next seek would only wait behind what is encoded ahead.
const aheadOf = ({ paused }) => ({ maxBufferLength: paused ? 0.25 : 6, maxMaxBufferLength: paused ? 0.25 : 6 });

export function usePlayer() {
  const video = useRef(null);
  const stopAt = useRef(null);
  const [time, setTime] = useState(0);
  const seek = (seconds) => {
    stopAt.current = null;
    if (video.current) setTime((video.current.currentTime = within(seconds, 0, video.current.duration || Infinity)));
  };
  const resume = () => video.current?.play().catch(() => {}); // a pause may come first
  const play = ([start, end]) => {
    seek(start);
    stopAt.current = end;
    resume();
  };
  const onFrame = () => {
    const [element, end] = [video.current, stopAt.current];
    if (!element) return;
    if (end !== null && element.currentTime >= end) {
      element.pause();
      if (element.currentTime < end + 1) element.currentTime = end;
      stopAt.current = null;
    }
    if (!element.paused) requestAnimationFrame(onFrame);
  };
  const toggle = () => (video.current.paused ? resume() : video.current.pause());
  return { video, time, setTime, seek, play, toggle, onFrame, now: () => video.current?.currentTime ?? 0 };
}

// Single keys, except where they would type or work a control.
export function useKeys(actions) {
  useWindowEvent("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    const isTheControls = key === " " ? "button, summary, video" : key.startsWith("Arrow") && "[role=slider], video";
    if (!action || ctrlKey || metaKey || altKey || target.matches("input, select, textarea")) return;
    if (isTheControls && target.matches(isTheControls)) return;
    event.preventDefault();
    action(event);
  });
}

export function Recording({ game, player }) {
  const { video, seek, now, toggle } = player;
  const [error, setError] = useState(null);
  const [sought, setSought] = useState(null); // a second whose keyframe stands in until its segment is encoded
  const onSeeking = ({ target: { buffered, currentTime } }) => {
    const spans = Array.from({ length: buffered.length }, (_, at) => [buffered.start(at), buffered.end(at)]);
    setSought(spans.some(([start, end]) => start <= currentTime && currentTime <= end) ? null : Math.floor(currentTime));
  };
  useEffect(() => {
    const source = `/api/${gamePath(game)}/recording.m3u8`;
    const element = video.current;
    setError(null);
    const attached = import("../vendor/hls.js").then(({ default: Hls }) => {
      if (!Hls.isSupported()) return void (element.src = source); // an iPhone plays it by itself
      const hls = new Hls({ ...SETTINGS, ...aheadOf(element), startPosition: element.currentTime });
      hls.on(Hls.Events.ERROR, (_, { fatal }) => fatal && setError(new Error("The recording cannot be played here.")));
      element.onplay = element.onpause = () => Object.assign(hls.config, aheadOf(element));
      hls.loadSource(source);
      hls.attachMedia(element);
      return hls;
    });
    return () => attached.then((hls) => hls?.destroy());
  }, [game]);
  const step = (seconds) => () => seek(now() + seconds);
  useKeys({ " ": toggle, k: toggle, j: step(-10), l: step(10), ArrowLeft: step(-1), ArrowRight: step(1), ",": step(-FRAME), ".": step(FRAME) });
  return html`<div class="screen">
    <video ref=${video} aria-label="Recording" controls playsinline onPlay=${player.onFrame} onSeeking=${onSeeking} onSeeked=${() => setSought(null)}
      onTimeUpdate=${({ target }) => target.readyState && player.setTime(target.currentTime)} />
    ${sought !== null && html`<img class="stand-in" alt="" src="/api/${gamePath(game)}/keyframes/${sought}.jpg" />`}
    ${error && html`<div class="cover"><${Note}>${error}<//></div>`}
  </div>`;
}
