// Playing one event's clip, and correcting it.

import { byId, gamePath, pictureAt, post, put, remove, secondsIn, timeText } from "./shared.js";
import { movePlayhead } from "./timeline.js";

const LAST_PICTURE = 0.1; // seconds before a clip's end

const video = byId("clip");
const form = byId("correction");
const start = boundControl(form.elements.start, "Start", 0);
const end = boundControl(form.elements.end, "End", LAST_PICTURE);
let game, loading;

export function editEvent(itsGame, event, { play, onCorrected }) {
  game = itsGame;
  stop();
  if (!event) return;
  const path = `${gamePath(game)}/events/${encodeURIComponent(event.id)}`;
  const correct = async (correction, options) => {
    try {
      onCorrected(await put(`${path}/correction`, correction), options);
      report("Saved. The next reel will have it so.");
    } catch (error) {
      report(error.message, "error");
    }
  };
  form.onsubmit = (submission) => {
    submission.preventDefault();
    correct({ ...event.correction, clip: [start.get(), end.get()] }, { play: true });
  };
  form.elements.hide.onclick = () =>
    correct({ ...event.correction, hidden: !event.correction.hidden }, { play: false });
  form.elements.undo.onclick = () => correct({}, { play: false });
  form.elements.remove.onclick = () =>
    remove(`${gamePath(game)}/tags/${encodeURIComponent(event.id)}`).then(
      (changed) => onCorrected(changed, { play: false }),
      (error) => report(error.message, "error"),
    );
  describe(event);
  if (event.clip) load(path, event, play);
  else cover("Not found in the recording. If it is there, give its start and end.");
}

function describe(event) {
  byId("event-what").textContent = `${event.when} ${event.what}`;
  byId("event-how").textContent = event.how;
  byId("event-who").textContent = event.who;
  byId("event-text").textContent = event.text;
  start.set(event.clip?.[0]);
  end.set(event.clip?.[1]);
  form.elements.hide.textContent = event.correction.hidden ? "Show again" : "Hide";
  form.elements.undo.hidden = !event.correction.clip;
  form.elements.remove.hidden = !event.is_own_tag;
  report(event.doubtful ? "This clip may not show the event. Save it as it is to confirm it." : "", "warning");
}

function stop() {
  loading?.abort();
  video.removeAttribute("src");
  video.removeAttribute("poster");
  video.load();
  movePlayhead();
}

async function load(path, event, play) {
  const { signal } = (loading = new AbortController());
  video.poster = pictureAt(game, event.moment ?? event.clip[0]);
  try {
    cover("Cutting the clip…");
    const { url } = await post(`${path}/play`, {}, signal);
    cover("");
    Object.assign(video, { src: url, autoplay: play });
    video.ontimeupdate = () => video.src && movePlayhead(event.clip[0] + video.currentTime);
  } catch (error) {
    if (!signal.aborted) cover(error.message);
  }
}

function cover(message) {
  Object.assign(byId("clip-status"), { textContent: message, hidden: !message });
}

function report(message, className = "") {
  Object.assign(byId("correction-status"), { textContent: message, className });
}

// A time in the recording, with the picture there and buttons that move it by a second.
function boundControl(fieldset, name, pictureBefore) {
  fieldset.append(byId("bound").content.cloneNode(true));
  const [input, picture] = ["input", "img"].map((tag) => fieldset.querySelector(tag));
  let exact; // a time that is left alone is not rounded to what the box shows
  const get = () => (input.value === timeText(exact, 1) ? exact : secondsIn(input.value));
  const set = (seconds) => {
    const known = Number.isFinite(seconds);
    exact = Math.max(0, Math.min(seconds, game.duration));
    input.value = known ? timeText(exact, 1) : "";
    picture.classList.toggle("blank", !known);
    if (known) picture.src = pictureAt(game, exact - pictureBefore);
  };
  fieldset.querySelector("legend").textContent = input.ariaLabel = name;
  input.onchange = () => input.checkValidity() && set(get());
  for (const button of fieldset.querySelectorAll("button")) {
    const step = Number(button.dataset.step);
    button.ariaLabel = `${name} a second ${step < 0 ? "earlier" : "later"}`;
    button.onclick = () => set(get() + step);
  }
  return { get, set };
}
