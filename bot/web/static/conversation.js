// Questions, their answers, and their reels.

import { canPreview, preview } from "./preview.js";
import { byId, element, get, stream, timeText } from "./shared.js";

const messages = byId("messages");

export async function startConversation() {
  const form = byId("ask");
  form.onsubmit = (event) => {
    event.preventDefault();
    say(form.elements.text.value);
    form.reset();
  };
  byId("examples").append(...(await get("examples")).map((text) => button(text, () => say(text))));
}

const button = (label, onclick) => element("button", { onclick }, label);
const say = (text) => exchange(text, "say", { text });

async function exchange(label, path, body) {
  const question = element("p", { className: "question" }, label);
  const reply = element("div", { className: "reply" });
  const progress = element("progress", { ariaLabel: "Making the video" });
  const buttons = element("div", { className: "buttons" });
  const reveal = () => reply === messages.lastChild && messages.scrollTo({ top: question.offsetTop - 12 });
  let first, previewing;
  messages.append(question, reply);
  try {
    for await (const line of stream(path, body)) {
      if ("text" in line) {
        buttons.append(
          ...line.suggestions.map(({ label, token }) => button(label, () => exchange(label, "press", { token }))),
        );
        reply.append(element("p", {}, line.text), buttons);
        reveal();
      } else if (line.preview) {
        if (!canPreview) continue;
        first = element("video", { controls: true, playsInline: true, autoplay: true });
        previewing = preview(first, line.preview, line.seconds);
        buttons.before(first);
        reveal();
      } else if (line.videos) {
        const [video] = line.videos;
        first ??= element("video", { controls: true, playsInline: true, autoplay: true });
        if (!(await previewing)) first.src = video.url;
        const players = line.videos.map((each, part) => player(each, part ? undefined : first));
        progress.replaceWith(...players.flat());
        reveal();
      } else {
        if (line.progress) progress.value = line.progress;
        if (!progress.isConnected) buttons.before(progress);
      }
    }
  } catch (error) {
    progress.remove();
    reply.append(element("p", { className: "error", role: "alert" }, error.message));
    reveal();
  }
}

function player({ url, poster, chapters }, begun) {
  const video = begun ?? element("video", { src: url, poster, controls: true, playsInline: true, preload: "metadata" });
  const chapter = ({ start, title }) => {
    const jump = () => {
      video.currentTime = start;
      video.play();
    };
    return element("button", { onclick: jump }, element("time", {}, timeText(start)), title);
  };
  const list = element("details", {}, element("summary", {}, "Jump to an event"), ...chapters.map(chapter));
  const download = element("a", { href: url, download: "" }, "Download");
  return [!video.isConnected && video, download, chapters.length > 1 && list].filter(Boolean);
}
