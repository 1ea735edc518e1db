// Each person's own page: their record, what their choices have cost, and the spelling of their name.
import { get, sendQuietly } from "./daemon.js";
import { $, button, html, onChange, onSubmit, put, refusal, svg, terms } from "./dom.js";
import { isSamePerson, knowPeople, PersonPicker } from "./people.js";
import { ask } from "./questions.js";
import { dayName, named, note } from "./records.js";
import { once } from "./taps.js";

/** @type {Shape.PlayerRecord[]} */
let players = [];
let opened = ""; // whose page it is; empty for the list

/** @param {Shape.PlayerRecord} player */
const games = (player) => `${player.games} ${player.games === 1 ? "game" : "games"}`;

/** @param {string} name */
function open(name) {
  opened = name;
  draw();
  $(name ? "all-players" : "players").focus({ preventScroll: true });
  $("people").scrollIntoView({ block: "nearest" });
}

/** @param {string} line @param {string} thenOpen */
async function run(line, thenOpen) {
  const reply = await sendQuietly(line);
  if (reply.ok) {
    opened = thenOpen;
    await showPlayers();
  }
  // A button here does what the reply's last sentence advises.
  put($("player-reply"), reply.ok ? html("p", {}, reply.text.replace(/ To part them.*/, "")) : refusal(reply.text));
}

/** A name that is somebody else's joins the two, so that is asked about first. @param {Shape.PlayerRecord} player @param {string} name */
function rename(player, name) {
  const other = players.find((each) => each !== player && isSamePerson(each.name, name));
  const send = () => run(`rename ${JSON.stringify(player.name)} ${JSON.stringify(other?.name ?? name)}`, other?.name ?? name);
  if (!other) return send();
  const title = `${player.name} has ${games(player)}, and ${other.name} has ${games(other)}. Are they one person?`;
  return ask($("player-reply"), title, [{ label: "No, leave them" }, { label: `Yes, join them as ${other.name}`, action: send }], () => true);
}

/** @param {Shape.PlayerRecord} player */
function mends(player) {
  const spelling = html("input", { "aria-label": "The right spelling", value: player.name, maxlength: 24, required: "" });
  const spell = html("form", { class: "mend" }, spelling, html("button", {}, "Correct the spelling"));
  onSubmit(spell, once(() => rename(player, spelling.value.trim())));
  const other = new PersonPicker("The same person as", { mayBeNew: false, except: player.name });
  const join = html("form", { class: "mend" }, other.node, html("button", {}, "Join to this person"));
  onSubmit(join, once(() => rename(player, other.name)));
  const partings = player.joined.map((old) => button({ onclick: once(() => run(`unjoin ${JSON.stringify(old)}`, player.name)) }, "Undo the join with ", named(old)));
  return [html("h3", {}, "Their name"), spell, join, html("div", { class: "row" }, partings)];
}

/** @param {Shape.GameCost[]} costs */
function costChart(costs) {
  const [width, left, right, top, bottom] = [340, 24, 14, 10, 120];
  const most = Math.max(1, Math.ceil(Math.max(...costs.map((each) => each.cost))));
  /** @param {number} place */
  const x = (place) => left + ((place + 0.5) * (width - left - right)) / costs.length;
  /** @param {number} cost */
  const y = (cost) => bottom - (cost * (bottom - top)) / most;
  const grid = [0, most / 2, most].map((level) => [
    svg("line", { x1: left, x2: width - right, y1: y(level), y2: y(level) }),
    svg("text", { x: left - 4, y: y(level) + 4, "text-anchor": "end" }, level),
  ]);
  const line = svg("polyline", { points: costs.map(({ cost }, place) => `${x(place)},${y(cost)}`).join(" ") });
  const dots = costs.map(({ cost, won, date }, place) =>
    svg("circle", { class: won ? "won" : "lost", cx: x(place), cy: y(cost), r: 4 }, svg("title", {}, `${cost.toFixed(1)}${date ? `, on ${dayName(date)}` : ""}`)),
  );
  const ends = [svg("text", { x: left, y: bottom + 16 }, "earlier"), svg("text", { x: width - right, y: bottom + 16, "text-anchor": "end" }, "latest")];
  const label = `Points given up a deal, game by game: ${costs.map((each) => each.cost.toFixed(1)).join(", ")}`;
  return [
    html("h3", {}, "What their choices cost, against the board"),
    svg("svg", { viewBox: `0 0 ${width} ${bottom + 22}`, role: "img", "aria-label": label }, grid, line, dots, ends),
    note("Points a deal that the expert’s throws and cards would have gained. Lower is better. A full dot is a win."),
  ];
}

const drawPage = onChange(async (/** @type {Shape.PlayerRecord | null} */ player) => {
  if (!player) return put($("player"));
  const chart = html("div", { class: "costs" });
  put($("player"), html("h2", {}, named(player.name)), html("dl", {}, terms(player.facts)), chart, player.is_person && mends(player));
  const costs = await get(`/api/choices?name=${encodeURIComponent(player.name)}`).catch(() => null);
  return put(chart, costs ? costs.length > 0 && costChart(costs) : note("Their games against the board could not be read. Open this page again."));
});

const drawList = onChange((/** @type {string[][]} */ rows) => {
  const buttons = rows.map(([name, record]) => button({ onclick: () => open(name) }, named(name), " ", html("small", {}, record)));
  put($("players"), buttons.length ? buttons : note("Nobody has played yet."));
});

function draw() {
  const player = players.find((each) => opened && isSamePerson(each.name, opened)) ?? null;
  $("players").hidden = Boolean(player);
  $("all-players").hidden = !player;
  drawList(players.map(({ name, facts }) => [name, facts[0].join(" ")]));
  drawPage(player);
}

export async function showPlayers() {
  players = await get("/api/players");
  knowPeople(players);
  draw();
}

export function setUpPlayers() {
  $("all-players").addEventListener("click", () => {
    put($("player-reply"));
    open("");
  });
}
