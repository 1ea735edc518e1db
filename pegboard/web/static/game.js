// One form for the players and the rules. Starting is one command, so one undo takes it all back.
import { send } from "./daemon.js";
import { $, entriesOf, fieldsOf, findAll, html, onChange, onSubmit, put, refusal, targetOf } from "./dom.js";
import { changeNames, hasTwins } from "./names.js";
import { beforeLeaving, sameGame } from "./questions.js";
import { offerKnownPlayers } from "./records.js";
import { once } from "./taps.js";

const TWINS = "Two players have the same name. Give each their own.";
const COLOUR_NAMES = { red: "Red", blue: "Blue", green: "Green" };
const form = fieldsOf($("new-game"));
/** @type {Record<string, string | number>} What the board last said of each field. */
const given = {};
/** @type {Shape.BoardView} */
let board;

/** @returns {Shape.Colour[]} */
const seated = () => (form.players.value === "3" ? ["red", "blue", "green"] : ["red", "blue"]);
/** @param {Shape.Colour} colour */
const typedName = (colour) => form[colour].value.trim();
/** @param {Shape.Colour} colour */
const nameAt = (colour) => typedName(colour) || COLOUR_NAMES[colour];
const renamed = () => seated().filter((colour) => typedName(colour) !== board.next_names[colour]);
const matchGoingOn = () => (board.match_goes_on ? board.state.match : null);
const nameChanges = () => renamed().map((colour) => ({ colour, was: board.next_names[colour], name: typedName(colour) }));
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
  const names = renamed().length ? seated().map((colour) => `${colour} ${JSON.stringify(typedName(colour))}`) : [];
  return [`new to ${form.target.value} against nobody`, ...rules, match, dealer, ...starts, ...names].join(" ");
}

function saveNames() {
  if (!renamed().length) return put($("game-reply"), html("p", {}, "No name has changed."));
  if (hasTwins(seated().map(typedName))) return put($("game-reply"), refusal(TWINS));
  return changeNames({ place: $("game-reply"), cause: sameGame(board), run }, nameChanges(), board);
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
  form.green.hidden = $("green-start").hidden = !seated().includes("green");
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
  for (const [name, value] of Object.entries({ target, players, claims, cards, points, match: match?.to ?? 3, ...board.next_names })) {
    if (given[name] !== value) form[name].value = String(value);
    given[name] = value;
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

// Within a match a changed name decides whose points are whose, so it is asked about first.
function settleNamesAndStart() {
  if (form.series.value !== "on" || hasTwins(seated().map(typedName))) return start();
  return changeNames({ place: $("game-reply"), cause: sameGame(board), run, start }, nameChanges(), { ...board, under_way: false });
}

export function setUpGame() {
  $("game").addEventListener("opened", offerKnownPlayers);
  $("game").addEventListener("opened", () => put($("game-reply")));
  $("new-game").addEventListener("input", drawForm);
  $("new-game").addEventListener("invalid", (event) => targetOf(event).closest("details")?.setAttribute("open", ""), { capture: true });
  $("cards").addEventListener("change", () => {
    form.target.value = $("cards").selectedOptions[0].dataset.to ?? "";
  });
  onSubmit($("new-game"), once(() => beforeLeaving(board, $("game-reply"), settleNamesAndStart)));
  $("save-names").addEventListener("click", once(saveNames));
  for (const each of findAll($("game"), "[data-command]")) {
    each.addEventListener("click", once(() => run(each.dataset.command ?? "")));
  }
}
