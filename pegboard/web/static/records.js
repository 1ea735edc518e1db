// Each player's record, and what a club wants: a day's card, head to head, and matches.
import { chip } from "./cards.js";
import { get } from "./daemon.js";
import { $, html, put, table, terms } from "./dom.js";

let chosenDay = ""; // until one is chosen, the latest

/** @param {string} date */
export const dayName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });

/** A name in its own direction, as one piece, so that the rest of its line stays in order. @param {string} name */
export const named = (name) => Object.assign(html("bdi"), { textContent: name });

/** @param {import("./dom.js").Child[]} parts */
export const withCommas = (parts) => parts.map((part, place) => [place > 0 && ", ", part]);

/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
/** @param {number | null} mean @param {number} entered */
const average = (mean, entered) => (mean === null ? "none entered" : `${mean.toFixed(1)}, of ${entered} entered`);
/** @param {string} text */
const note = (text) => html("p", { class: "prompt" }, text);

/** @param {Shape.PlayerRecord} player */
function record(player) {
  const facts = [
    ["Wins", `${player.wins} of ${player.games}`],
    ["Skunks", `${player.skunks} given, ${player.skunked} suffered`],
    ["Average hand", average(player.average_hand, player.hands)],
    player.five_card_hands > 0 && ["At five cards", average(player.average_five_card_hand, player.five_card_hands)],
    ["Average crib", average(player.average_crib, player.cribs)],
    ["Best hand", player.best_cards ? [`${player.best} `, player.best_cards.split(" ").map(chip)] : "none entered"],
    ["Missed in claims", String(player.missed)],
  ];
  return html("section", {}, html("h2", {}, named(player.name)), html("dl", {}, terms(facts.filter((fact) => fact !== false))));
}

export async function showPlayers() {
  const players = await get("/api/players");
  put($("players"), players.length ? players.map(record) : note("Nobody has played yet."));
}

/** @param {Shape.PastMatch} match */
function match({ to, games, date, points, winner }) {
  const standing = withCommas(Object.entries(points).map(([name, won]) => [named(name), `\u00a0${won}`]));
  const about = [`To ${to}`, `${games.length} ${games.length === 1 ? "game" : "games"}`, date && dayName(date)];
  return html("li", {}, standing, ": ", winner ? [named(winner), " won "] : "unfinished ", html("small", {}, about.filter(Boolean).join(" · ")));
}

export async function showClub() {
  const { days, date, card, matches, head_to_head, worths } = await get(`/api/club?date=${chosenDay}&points=${$("card-points").value}`);
  put($("card-day"), days.map((day) => html("option", { value: day, selected: day === date && "" }, dayName(day))));
  for (const option of $("card-points").options) put(option, `Points ${(option.value === "club" ? worths.club : worths.usual).join(", ")}`);
  $("card-choices").hidden = !date;
  const lines = card.map((line) => [named(line.name), line.games, line.game_points, line.wins, signed(line.spread)]);
  const noDay = "No finished game has a date yet.";
  put($("day-card"), date ? table(["Player", "Games", "Points", "Wins", "Spread"], lines) : note(noDay));
  const pairs = head_to_head.map((pair) => [
    [named(pair.name), " v ", named(pair.opponent)], `${pair.wins}–${pair.losses}`, `${pair.skunks}–${pair.skunked}`, signed(pair.spread),
  ]);
  put($("rivals"), pairs.length ? table(["Players", "Wins", "Skunks", "Spread"], pairs) : note("No game has been finished."));
  put($("matches"), matches.length ? html("ul", {}, matches.map(match)) : note("No match has been played. Start one under Game."));
}

/** @param {() => unknown} reload */
export function setUpClub(reload) {
  $("card-day").addEventListener("change", () => {
    chosenDay = $("card-day").value;
  });
  $("card-choices").addEventListener("change", reload);
}

// The names that fields offer. Without them a name is simply typed.
export async function offerKnownPlayers() {
  const players = await get("/api/players").catch(() => []);
  put($("known-players"), players.filter((each) => each.is_person).map(({ name }) => html("option", { value: name })));
}
