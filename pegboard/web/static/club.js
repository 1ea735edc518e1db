// A club's records: results from other boards, the night's card, the season, head to head, and matches.
import { get, sendQuietly } from "./daemon.js";
import { $, button, html, onChange, onSubmit, put, refusal } from "./dom.js";
import { PersonPicker, readPeople } from "./people.js";
import { dayName, note, standings, worded } from "./records.js";
import { once } from "./taps.js";

const [winner, loser] = ["Winner", "Loser"].map((label) => new PersonPicker(label));
let chosenDay = ""; // until one is chosen, the latest
/** @type {number | null} The wrong result that the form is to replace. */
let correcting = null;
/** @type {() => Promise<unknown>} */
let reload;

/** @param {string} line */
async function run(line) {
  const reply = await sendQuietly(line);
  put($("result-reply"), reply.ok ? html("p", {}, reply.text.replace(/^Game \d+, on \S+: /, "")) : refusal(reply.text));
  return reply.ok;
}

/** The day and the target stay, as the next result is likely to share them. @param {Shape.ListedGame | null} wrong */
function fillForm(wrong) {
  const lost = wrong?.winner === "red" ? "blue" : "red";
  correcting = wrong?.id ?? null;
  winner.name = wrong?.winner ? wrong.names[wrong.winner] : "";
  loser.name = wrong ? wrong.names[lost] : "";
  $("loser-score").value = wrong ? String(wrong.scores[lost]) : "";
  if (wrong) [$("result-target").value, $("result-day").value] = [String(wrong.target), wrong.date ?? ""];
  put($("save-result"), wrong ? "Save the correction" : "Save the result");
  $("keep-result").hidden = !wrong;
}

async function saveResult() {
  const [target, score, day] = [Number($("result-target").value), Number($("loser-score").value), $("result-day").value];
  if (score > target) return put($("result-reply"), refusal(`The loser cannot have more than the winner’s ${target}.`));
  const sides = `${JSON.stringify(winner.name)} ${target} ${JSON.stringify(loser.name)} ${score}`;
  if (!(await run(`result ${sides} on ${day}${correcting ? ` replaces ${correcting}` : ""}`))) return;
  chosenDay = day;
  winner.likely = loser.likely = [...new Set([...winner.likely, winner.name, loser.name])].sort();
  fillForm(null);
  reload();
}

/** @param {Shape.ListedGame} game */
function result(game) {
  const correct = () => {
    fillForm(game);
    $("result-form").scrollIntoView({ block: "center" });
    $("loser-score").focus({ preventScroll: true });
  };
  const toggle = async () => (await run(`${game.left_out ? "include" : "omit"} ${game.id}`)) && reload();
  const isForTwo = !("green" in game.names);
  const buttons = [isForTwo && button({ onclick: correct }, "Correct"), button({ onclick: once(toggle) }, game.left_out ? "Put back" : "Remove")];
  return html("li", { class: game.left_out && "left-out" }, html("span", {}, worded(game.words)), buttons);
}

const drawDays = onChange((/** @type {string[]} */ days, /** @type {string | null} */ date) =>
  put($("card-day"), days.map((day) => html("option", { value: day, selected: day === date && "" }, dayName(day)))),
);

const drawResults = onChange((/** @type {Shape.ListedGame[]} */ results) => {
  $("night-results").hidden = !results.length;
  put($("results"), results.map(result));
});

/** @param {string} part @param {(string | null)[]} days */
function drawLinks(part, [from, to]) {
  const query = new URLSearchParams({ from: from ?? "", to: to ?? "", points: $("card-points").value });
  $(`${part}-links`).hidden = !from;
  $(`${part}-large`).setAttribute("href", `/static/standings.html?${query}`);
  $(`${part}-csv`).setAttribute("href", `/api/standings.csv?${query}`);
}

export async function showClub() {
  const asked = { date: chosenDay, from: $("season-from").value, to: $("season-to").value, points: $("card-points").value };
  const club = await get(`/api/club?${new URLSearchParams(asked)}`);
  $("result-day").value ||= club.today ?? "";
  winner.likely = loser.likely = club.date === $("result-day").value ? [...club.present].sort() : [];
  for (const picker of [winner, loser]) picker.draw();
  drawDays(club.days, club.date);
  for (const points of /** @type {const} */ (["club", "usual", "plain"])) put($(`card-${points}`), `Points ${club.worths[points].join(", ")}`);
  $("card-choices").hidden = !club.date;
  put($("day-card"), standings(club.card));
  drawLinks("night", [club.date, club.date]);
  drawResults(club.results);
  put($("season"), standings(club.season));
  drawLinks("season", club.season_days);
  const [pairs, matches] = [club.head_to_head.map((pair) => worded(pair)), club.matches.map(({ words, date }) => worded(words, date))];
  put($("rivals"), pairs.length ? html("ul", {}, pairs.map((pair) => html("li", {}, pair))) : note("No game has been finished."));
  put($("matches"), matches.length ? html("ul", {}, matches.map((match) => html("li", {}, match))) : note("No match has been played. Start one under Game."));
}

/** @param {() => Promise<unknown>} readAgain */
export function setUpClub(readAgain) {
  reload = readAgain;
  $("result-winner").append(winner.node);
  $("result-loser").append(loser.node);
  $("club").addEventListener("opened", readPeople);
  $("card-day").addEventListener("change", () => {
    chosenDay = $("card-day").value;
  });
  for (const choices of ["card-choices", "season-days"]) $(choices).addEventListener("change", reload);
  onSubmit($("result-form"), once(saveResult));
  $("keep-result").addEventListener("click", () => fillForm(null));
}
