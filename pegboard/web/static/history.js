// Past games and each player's record.
import { get } from "./daemon.js";
import { $, html, onChange, svg, terms } from "./dom.js";

const SKUNKED = { skunk: "skunked", double: "double skunked" };
const CHART = { width: 520, height: 190, left: 32, right: 34, top: 10, bottom: 22 };

let oldest;

function average(mean, entered) {
  return entered ? `${mean.toFixed(1)}, of ${entered} entered` : "none entered";
}

function record(player) {
  const facts = [
    ["Wins", `${player.wins} of ${player.games}`],
    ["Skunks", `${player.skunks} given, ${player.skunked} suffered`],
    ["Average hand", average(player.average_hand, player.hands)],
    ["Average crib", average(player.average_crib, player.cribs)],
    ["Best hand", player.best_cards ? `${player.best} (${player.best_cards.replaceAll("T", "10")})` : "none entered"],
    ["Missed in claims", String(player.missed)],
  ];
  return html("section", {}, html("h2", {}, player.name), html("dl", {}, terms(facts)));
}

function chart(game, moves) {
  const { width, height, left, right, top, bottom } = CHART;
  const x = (move) => left + (move * (width - left - right)) / Math.max(1, moves.length - 1);
  const y = (score) => height - bottom - (score * (height - top - bottom)) / game.target;
  const levels = [0, game.target - 60, game.target - 30, game.target].filter((level) => level >= 0);
  const grid = levels.flatMap((level) => [
    svg("line", { x1: left, x2: width - right, y1: y(level), y2: y(level) }),
    svg("text", { x: left - 5, y: y(level) + 4, "text-anchor": "end" }, level),
  ]);
  let labelY = -Infinity;
  const ranked = Object.entries(game.scores).sort((a, b) => b[1] - a[1]);
  const races = ranked.flatMap(([colour, score]) => {
    labelY = Math.max(y(score) + 4, labelY + 13);
    return [
      svg("polyline", { class: colour, points: moves.map((move, i) => `${x(i)},${y(move.scores[colour])}`).join(" ") }),
      svg("text", { class: colour, x: width - right + 5, y: labelY }, score),
    ];
  });
  const axis = svg("text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, `${moves.length - 1} moves`);
  const about = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `The race to ${game.target}` };
  return svg("svg", about, grid, races, axis);
}

function movesTable(game, moves) {
  const row = (tag, first, rest) => html("tr", {}, [first, ...rest].map((cell) => html(tag, {}, cell)));
  const table = html(
    "table",
    {},
    html("thead", {}, row("th", "Move", Object.values(game.names))),
    html("tbody", {}, moves.map((move) => row("td", html("span", { title: move.command }, move.caption), Object.values(move.scores)))),
  );
  return html("div", { class: "moves", tabindex: 0, role: "group", "aria-label": "Each move" }, table);
}

function entry(game, open) {
  const scores = Object.entries(game.scores).map(([colour, score]) => `${game.names[colour]} ${score}`);
  const ending = [
    game.winner ? `${game.names[game.winner]} won` : "unfinished",
    ...Object.entries(game.skunks).map(([colour, kind]) => `${game.names[colour]} ${SKUNKED[kind]}`),
  ];
  const summary = html("summary", {}, html("b", {}, `Game ${game.id}. `), `${scores.join(", ")}: ${ending.join(", ")}`);
  const body = html("div");
  const ontoggle = async (event) => {
    if (!event.target.open) return;
    try {
      const { moves } = await get(`/api/history/${game.id}`);
      const file = { href: `/api/history/${game.id}/export`, download: `game-${game.id}.txt` };
      body.replaceChildren(chart(game, moves), movesTable(game, moves), html("a", file, "Save this game as a file"));
    } catch (error) {
      body.replaceChildren(failure(error));
    }
  };
  return html("details", { "data-game": game.id, open: open && "", ontoggle }, summary, body);
}

const failure = (error) => html("p", { class: "refused" }, `The history cannot be read. ${error.message}`);

async function load(before) {
  try {
    const [{ games, more }, players] = await Promise.all([get(`/api/history?before=${before ?? ""}`), get("/api/players")]);
    const open = [...$("games").querySelectorAll("[open]")].map((each) => Number(each.dataset.game));
    const entries = games.map((game) => entry(game, open.includes(game.id)));
    $("players").replaceChildren(...players.map(record));
    if (before) $("games").append(...entries);
    else $("games").replaceChildren(...(entries.length ? entries : [html("p", {}, "No games yet. Peg a point to begin one.")]));
    oldest = games.at(-1)?.id;
    $("older").hidden = !more;
  } catch (error) {
    $("games").replaceChildren(failure(error));
  }
}

let reloading;
// The board shows a step before it is stored, so give the disk a moment.
export const updateHistory = onChange(() => {
  clearTimeout(reloading);
  if (!$("history").hidden) reloading = setTimeout(load, 500);
});

export function setUpHistory() {
  $("history").addEventListener("opened", () => load());
  $("older").addEventListener("click", () => load(oldest));
}
