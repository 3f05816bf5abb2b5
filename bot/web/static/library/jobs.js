// Jobs that add games: how far each is, what came of it, and its questions.

import { link } from "../routing.js";
import { send } from "../server.js";
import { secondsIn, TIME_PATTERN } from "../time.js";
import { capitalised, counted, fieldsOf, html, Note, useAttempt, useEffect, useFetched, usePage } from "../ui.js";

const LOOK_MILLISECONDS = 400;
const PERIODS = [1, 2, 3, 4];

export function Jobs() {
  const { data: jobs, set, reload } = useFetched("jobs", usePage().adding);
  useEffect(() => {
    const timer = jobs?.some(({ step }) => step) && setTimeout(reload, LOOK_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [jobs]);
  return jobs?.map((job) => html`<${Job} key=${job.id} ...${job} onChange=${set} />`);
}

function Job({ id, name, step, reports, more, onChange }) {
  const [note, attempt] = useAttempt();
  const answer = (number) => (answers) => send("POST", `jobs/${id}/reports/${number}`, answers).then(onChange);
  return html`<section class="panel job" aria-label=${name}>
    <div class="buttons">
      <h2 class="grows">${name}</h2>
      <button onClick=${attempt(() => send("DELETE", `jobs/${id}`).then(onChange))}>${step ? "Stop" : "Dismiss"}</button>
    </div>
    ${step && html`<label>${step.doing} <progress key=${step.share === null} ...${step.share === null ? {} : { value: step.share }} /></label>`}
    <div aria-live="polite">
      ${reports.map(
        ({ number, game, outcome, notes, error, questions }) => html`<div class="report" key=${number}>
          ${error && html`<p class="warning">${error}</p>`}
          ${game && html`<p>${capitalised(outcome)}: <a href=${link("game", { id: game.id })}>${game.fixture}</a> <span class="quiet">${game.occasion}</span></p>`}
          ${notes?.map((text) => html`<p class="quiet">${text}</p>`)}
          ${questions.length > 0 && html`<${Answers} questions=${questions} action="Answer" onAnswer=${answer(number)} />`}
        </div>`,
      )}
    </div>
    ${more > 0 && html`<p class="quiet">And ${counted(more, "more game")}.</p>`}
    <${Note}>${note}<//>
  </section>`;
}

const field = (label, name, more) => html`<label>${label} <input name=${name} autocomplete="off" ...${more} /></label>`;

const choice = (label, name, options) =>
  html`<label>${label}
    <select name=${name}>${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select>
  </label>`;

const FIELDS = {
  teams: () => [field("Home team", "home"), field("Away team", "away")],
  date: () => field("Date", "date", { type: "date" }),
  competition: () => [field("Competition", "competition"), field("Stage", "stage")],
  sport: () => choice("Sport", "sport", { soccer: "Soccer", basketball: "Basketball" }),
  game: (ids) => choice("It is", "game_id", { ...Object.fromEntries(ids.map((id) => [id, id])), new: "Another game" }),
  same_game: () => html`<label class="tick"><input type="checkbox" name="same_game" /> The text is of this recording</label>`,
  period_starts: () => PERIODS.map((n) => field(`Period ${n} starts at`, n, { pattern: TIME_PATTERN, placeholder: "m:ss" })),
};

export function Answers({ questions, action, onAnswer }) {
  const [note, attempt] = useAttempt();
  const submit = attempt(({ target }) => {
    const filled = Object.entries(fieldsOf(target)).filter(([, value]) => value.trim());
    if (!filled.length) throw new Error("Fill in what you know.");
    const isStart = ([name]) => PERIODS.includes(Number(name));
    const { game_id, same_game, ...given } = Object.fromEntries(filled.filter((each) => !isStart(each)));
    const period_starts = Object.fromEntries(filled.filter(isStart).map(([period, time]) => [period, secondsIn(time)]));
    return onAnswer({ given, game_id, same_game: !!same_game, period_starts });
  });
  const distinct = [...new Map(questions.map((each) => [each.wanted, each])).values()];
  return html`<form class="fields" onSubmit=${submit}>
    ${distinct.map(({ wanted, choices }) => FIELDS[wanted](choices))}
    <button class="primary">${action}</button>
    <${Note}>${note}<//>
  </form>`;
}
