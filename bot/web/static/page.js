import { startConversation } from "./conversation.js";
import { refreshGames, startGames } from "./game.js";
import { watchLiveGames } from "./live.js";

// A phone shows one half of the page at a time.
const tabs = document.querySelectorAll("nav button");
for (const tab of tabs) {
  tab.onclick = () => {
    document.body.dataset.tab = tab.dataset.tab;
    for (const other of tabs) other.ariaPressed = other === tab;
  };
}

// Starting one video pauses the others.
document.addEventListener(
  "play",
  ({ target }) => {
    for (const video of document.querySelectorAll("video")) if (video !== target) video.pause();
  },
  true,
);

startConversation();
startGames().then(() => watchLiveGames(refreshGames));
