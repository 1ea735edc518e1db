// One form for the players and the rules. Starting is one command, so one undo takes it all back.
import { send } from "./daemon.js";
import { $, entriesOf, fieldsOf, findAll, html, onChange, onSubmit, put, refusal, targetOf } from "./dom.js";
import { isSamePerson, PersonPicker, readPeople } from "./people.js";
import { beforeLeaving } from "./questions.js";
import { once } from "./taps.js";

const TWINS = "Two players have the same name. Give each their own.";
const COLOUR_NAMES = { red: "Red", blue: "Blue", green: "Green" };
/** @param {Shape.Colour} colour */
const seatPicker = (colour) => new PersonPicker(`Who plays ${colour}`, { nobody: `${COLOUR_NAMES[colour]}, a guest` });
const seats = { red: seatPicker("red"), blue: seatPicker("blue"), green: seatPicker("green") };
/** @type {Partial<Record<Shape.Colour, string>>} Who was picked for each seat, before the last change. */
const picked = {};
const form = fieldsOf($("new-game"));
/** @type {Record<string, string | number>} What the board last said of each field. */
const given = {};
/** @type {Shape.BoardView} */
let board;

/** @returns {Shape.Colour[]} */
const seated = () => (form.players.value === "3" ? ["red", "blue", "green"] : ["red", "blue"]);
/** @param {Shape.Colour} colour */
const pickedName = (colour) => seats[colour].name;
/** @param {Shape.Colour} colour */
const nameAt = (colour) => pickedName(colour) || COLOUR_NAMES[colour];
const renamed = () => seated().filter((colour) => pickedName(colour) !== board.next_names[colour]);
const matchGoingOn = () => (board.match_goes_on ? board.state.match : null);
const headStarts = () => seated().map((colour) => ({ colour, hole: Number(form[`start-${colour}`].value) })).filter(({ hole }) => hole);
const chosenDealer = () => seated().find((colour) => colour === form.dealer.value);

/** @param {{ok: boolean, text: string}} reply */
function showReply({ ok, text }) {
  put($("game-reply"), html("p", { class: !ok && "refused" }, text));
  return ok;
}

/** @param {string} line */
const run = async (line) => showReply(await send(line));

function startCommand() {
  const rules = ["players", "cards", "claims", "points"].map((rule) => `${rule} ${form[rule].value}`);
  const match = { single: "match 0", new: `match ${form.match.value}` }[form.series.value] ?? "";
  const dealer = chosenDealer() ? `dealer ${chosenDealer()}` : "";
  const starts = headStarts().map(({ colour, hole }) => `start ${colour} ${hole}`);
  const names = renamed().length ? seated().map((colour) => `${colour} ${JSON.stringify(pickedName(colour))}`) : [];
  return [`new to ${form.target.value} against nobody`, ...rules, match, dealer, ...starts, ...names].join(" ");
}

async function seatInThisGame() {
  const names = seated().map(pickedName).filter(Boolean);
  if (!renamed().length) return put($("game-reply"), html("p", {}, "Nobody has changed."));
  if (names.some((name, place) => names.slice(0, place).some((other) => isSamePerson(name, other)))) return put($("game-reply"), refusal(TWINS));
  // The lines are made first, since each reply redraws the seats.
  const lines = renamed().map((colour) => `name ${colour} ${JSON.stringify(pickedName(colour))}`);
  for (const line of lines) if (!(await run(line))) return;
}

/** Whoever is picked for a second seat changes places. @param {Shape.Colour} colour */
function swapIfSeated(colour) {
  const name = pickedName(colour);
  const other = seated().find((each) => each !== colour && name && pickedName(each) === name);
  if (other) seats[other].name = picked[colour] ?? "";
  for (const [each, seat] of entriesOf(seats)) picked[each] = seat.name;
  drawForm();
}

function whatStarts() {
  const match = matchGoingOn();
  if (match && form.series.value === "on") {
    // By name, since the points stay with the people, whoever sits down next.
    const standing = entriesOf(match.points).map(([colour, points]) => `${board.names[colour]}\u00a0${points}`);
    return `The next game of the match to ${match.to}, which stands at ${standing.join(", ")}.`;
  }
  const game = form.series.value === "new" ? `The first game of a new match to ${form.match.value}` : "One game";
  return match ? `${game}, and end this match.` : `${game}.`;
}

const drawDealers = onChange((/** @type {Record<string, string>} */ options) => {
  const chosen = form.dealer.value;
  put(form.dealer, Object.entries(options).map(([value, label]) => html("option", { value, selected: value === chosen && "" }, label)));
});

function drawForm() {
  seats.green.node.hidden = $("green-start").hidden = !seated().includes("green");
  form.match.disabled = form.series.value !== "new";
  const players = Object.fromEntries(seated().map((colour) => [colour, nameAt(colour)]));
  drawDealers(board.loser_deals ? { loser: "The last game’s loser", ...players } : players);
  const threeForLast = form.cards.value === "5" && " Whoever does not deal takes 3 for last.";
  // What is folded away is still said.
  const claims = form.claims.value !== "friendly" && ` Claims: ${form.claims.value}.`;
  const starts = headStarts().map(({ colour, hole }) => ` ${nameAt(colour)} starts on ${hole}.`);
  put($("start-means"), whatStarts(), threeForLast, claims, starts);
}

const drawSeries = onChange((/** @type {boolean} */ goingOn) => {
  const options = { ...(goingOn && { on: "Go on with the match" }), single: "A single game", new: "A new match" };
  put(form.series, Object.entries(options).map(([value, label]) => html("option", { value }, label)));
});

const drawWorths = onChange((/** @type {Shape.MatchWorths} */ { usual, club }) => {
  put($("usual-points"), usual.join(", "));
  put($("club-points"), `${club.join(", ")}, as in clubs`);
});

// These are for one game. Left in the form, they would go to whoever sits there next.
function forgetDealerAndHeadStarts() {
  for (const colour of Object.keys(COLOUR_NAMES)) form[`start-${colour}`].value = "";
  $("dealer").selectedIndex = 0;
}

/** @param {Shape.BoardView} now */
export function updateGame(now) {
  const before = board;
  board = now;
  const { target, players, claims, match } = board.state;
  const { cards, points, worths } = board.rules;
  drawWorths(worths);
  drawSeries(Boolean(matchGoingOn()));
  // A field is written only when the board changes it, so that nothing half typed is lost.
  for (const [name, value] of Object.entries({ target, players, claims, cards, points, match: match?.to ?? 3 })) {
    if (given[name] !== value) form[name].value = String(value);
    given[name] = value;
  }
  for (const [colour, name] of entriesOf(board.next_names)) {
    if (given[colour] !== name) seats[colour].name = picked[colour] = name;
    given[colour] = name;
  }
  $("end-match").hidden = !match;
  $("misdeal").hidden = !board.can_misdeal;
  if (before?.game !== board.game) forgetDealerAndHeadStarts();
  drawForm();
  if (before?.loser_deals !== board.loser_deals) $("dealer").selectedIndex = 0;
}

async function start() {
  if (!(await run(startCommand()))) return;
  if (matchGoingOn()) form.series.value = "on";
  drawForm();
}

export function setUpGame() {
  for (const [colour, seat] of entriesOf(seats)) {
    seat.node.classList.add(colour);
    seat.select.addEventListener("change", () => swapIfSeated(colour));
    $("seats").append(seat.node);
  }
  $("game").addEventListener("opened", readPeople);
  $("game").addEventListener("opened", () => put($("game-reply")));
  $("new-game").addEventListener("input", drawForm);
  $("new-game").addEventListener("invalid", (event) => targetOf(event).closest("details")?.setAttribute("open", ""), { capture: true });
  $("cards").addEventListener("change", () => {
    form.target.value = $("cards").selectedOptions[0].dataset.to ?? "";
  });
  onSubmit($("new-game"), once(() => beforeLeaving(board, $("game-reply"), start)));
  $("save-names").addEventListener("click", once(seatInThisGame));
  for (const each of findAll($("game"), "[data-command]")) {
    each.addEventListener("click", once(() => run(each.dataset.command ?? "")));
  }
}
