// Tagging a moment of the recording.

import { byId, gamePath, pictureAt, post, secondsIn, timeText } from "./shared.js";
import { movePlayhead } from "./timeline.js";

const form = byId("tag");
const { time, what, player, team } = form.elements;
const picture = form.querySelector("img");

export function offerTagging(game, onTagged) {
  const { title } = game;
  form.hidden = !title.duration;
  if (form.hidden) return;
  const chosen = team.value;
  team.replaceChildren(new Option("Unknown", ""), ...game.teams.map((name) => new Option(name, name, false, name === chosen)));
  byId("kinds").replaceChildren(...game.kinds.map((kind) => new Option(kind)));

  const preview = () => {
    const seconds = time.value && time.checkValidity() ? secondsIn(time.value) : 0;
    picture.src = pictureAt(title, seconds);
    return seconds;
  };
  preview();
  time.onchange = () => movePlayhead(preview());
  byId("pictures").onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    time.value = timeText((title.duration * (clientX - left)) / width);
    time.onchange();
    what.focus();
  };
  form.onsubmit = async (submission) => {
    submission.preventDefault();
    const tag = { moment: secondsIn(time.value), what: what.value, player: player.value, team: team.value || null };
    try {
      onTagged(await post(`${gamePath(title)}/tags`, tag), tag.moment);
      what.value = player.value = "";
      report(`Tagged at ${time.value}.`);
    } catch (error) {
      report(error.message, "error");
    }
  };
}

function report(message, className = "") {
  Object.assign(byId("tag-status"), { textContent: message, className });
}
