// The card picker: all of a hand's cards, and then whose they are. The daemon asks what a verdict hangs on.
import { spoken, withSuitSigns } from "./cards.js";
import { counted } from "./counts.js";
import { get, post } from "./daemon.js";
import { $, button, childrenOf, entriesOf, html, onChange, onSubmit, put, refusal, targetOf } from "./dom.js";
import { Pack } from "./pack.js";
import { PhotoOfHand } from "./photo-of-hand.js";
import { ask } from "./questions.js";
import { once } from "./taps.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {Pick<Shape.Picked, "verb" | "cards"> & Partial<Shape.Picked>} Picked
 */

/** @type {Pack} */
let pack;
/** @type {PhotoOfHand} */
let photo;
/** @type {Shape.BoardView} */
let board;
/** @type {{hand: string | null, shown: boolean, content: Child} | undefined} The count on show, and the pegged hand that it is of. */
let result;
let edits = 0;
let wasCounted = false; // these cards have had their count, so the next card begins another hand
let wasDealt = false; // they are for practice, and belong to nobody
/** @type {Set<string>} The fields that were filled in since that count, and so are about the next hand. */
const saidSince = new Set();

/** @param {Child[]} content */
function say(...content) {
  result = undefined;
  put($("counted"), content);
}

const focusCards = () => $("tray").focus({ preventScroll: true });

function onCardsChanged() {
  wasCounted = wasDealt = false;
  photo.follow();
  onEdit();
}

// What was said of the last hand must not stick to the next.
function startsAfresh() {
  if (!wasCounted) return false;
  photo.forget();
  if (!saidSince.has("claim")) $("claim").value = "";
  if (!saidSince.has("flush")) $("flush").value = "";
  if (!saidSince.has("crib")) $("crib").checked = false;
  return true;
}

// Enter after a claim must not show the count while the claim can still be changed, so it asks whose hand it is.
function enterClaim() {
  if (wasDealt || board.table || board.state.winner) return submit("count");
  const owners = entriesOf(board.names).map(([colour, label]) => ({ label, colour, action: () => submit("peg", colour) }));
  return askHere("Whose cards?", [...owners, { label: "Nobody’s: only count", action: () => submit("count") }]);
}

/** @param {string} title @param {import("./questions.js").Answer[]} answers */
function askHere(title, answers) {
  const { game } = board;
  say();
  ask($("counted"), title, [...answers, { label: "Cancel", action: focusCards }], (now) => now.game === game);
}

function onEdit() {
  edits++;
  say();
  draw();
}

function clear() {
  $("count-form").reset();
  pack.set([]);
}

/** @param {Picked["verb"]} verb @param {Picked["owner"]} owner */
function submit(verb, owner = null) {
  if (!$("count-form").reportValidity()) return;
  /** @param {{value: string}} field */
  const number = (field) => (field.value === "" ? null : Number(field.value));
  return send({ verb, owner, cards: pack.cards, crib: $("crib").checked, flush: number($("flush")), claim: number($("claim")), ...photo.unclear() });
}

/** @param {Picked} picked */
async function send(picked) {
  const editsBefore = edits;
  const reply = await post("/api/pick", picked);
  if (!reply.ok) return say(refusal(withSuitSigns(reply.text)));
  if (edits !== editsBefore) return; // the next hand is being picked already
  if (!("question" in reply)) return showResult(picked, reply);
  if (reply.about === "claim") return askForNumber(reply.question);
  /** @type {import("./questions.js").Answer[]} */
  const answers = reply.answers.map(({ label, colour, then }) => ({ label, colour, action: () => (then ? send(then) : focusCards()) }));
  if (reply.about === "pegged" && picked.claim === null) {
    answers.push({ label: "Another number", action: () => askForNumber("Type what was pegged beside “I make it”, and check again.") });
  }
  askHere(reply.question, answers);
}

/** @param {string} words */
function askForNumber(words) {
  say(html("p", { class: "question" }, words));
  $("claim").focus();
}

/** @param {Shape.PickResult["moved"]} moved */
function pegsMoved(moved) {
  const said = entriesOf(moved).map(([colour, holes]) => `${board.names[colour]}’s peg goes ${holes > 0 ? "on" : "back"} ${Math.abs(holes)}.`);
  return html("p", {}, said.join(" ") || "No peg moves.");
}

/** @param {Picked} picked @param {Shape.PickResult} reply */
function showResult(picked, { verdict, hand, text, moved, offers }) {
  if (picked.verb === "count") {
    wasCounted = true;
    saidSince.clear();
  } else if (!picked.mends) {
    clear();
  }
  const content = verdict ? counted(verdict) : [html("p", {}, text)];
  if (verdict && picked.verb === "check") content.splice(1, 0, pegsMoved(moved));
  const buttons = offers.map(({ label, then }) => button({ onclick: once(() => then && send(then)) }, label));
  if (buttons.length) content.splice(1, 0, html("div", { class: "row", role: "group", "aria-label": "Nobs or a flush" }, buttons));
  result = { hand, shown: false, content };
  drawResult();
  // Left in “I make it”, the focus would take the next hand's ranks for a number.
  if (!wasDealt && (typeof picked.claim === "number" || picked.mends)) focusCards();
}

// A reply may come before or after the event that tells of its move, so each of them looks.
function drawResult() {
  if (!result) return;
  const holds = !result.hand || result.hand === board.last_hand;
  if (result.shown !== holds) put($("counted"), holds && result.content);
  result.shown = holds;
}

function prompt() {
  const [held, size] = [pack.cards.length, $("crib").checked ? 4 : board.hand_size];
  if (board.table) return "The board pegs its own game. You can count here.";
  if (board.state.winner) return held > size ? "Count it, or check the winning peg." : "The game is over. Start the next under Game.";
  if (held <= size) return held === size ? "Now the starter." : "Pick the cards, and then the starter.";
  return held === 4 ? "Whose? Or add a crib’s starter." : "Now whose they are.";
}

function draw() {
  if (!board) return;
  const size = $("crib").checked ? 4 : board.hand_size;
  drawSlots(size);
  put($("prompt"), prompt());
  const isReady = pack.cards.length > size && !board.state.winner && !board.table;
  for (const each of childrenOf($("peg-it"))) each.classList.toggle("unready", !isReady);
}

// Each player's button keeps its place and its meaning, whatever the state of the deal.
const drawOwners = onChange((/** @type {Shape.BoardView["names"]} */ names) => {
  const owners = entriesOf(names).map(([colour, name]) =>
    button({ class: `player ${colour}`, "data-colour": colour, onclick: once(() => submit("peg", colour)) }, html("small", {}, "Peg for "), name),
  );
  put($("peg-it"), owners);
});

// In five-card cribbage four cards are a hand and five a crib, each with the starter last.
const drawSlots = onChange((/** @type {number} */ size) => {
  pack.setSlots(["", "", "", ...(size === 4 ? ["", "starter"] : ["starter or 4th", "crib’s starter"])]);
  $("tray").classList.toggle("starter-apart", size === 4);
});

const drawFlushes = onChange((/** @type {number} */ hand_size) => {
  const sizes = [3, 4, 5].filter((size) => size >= hand_size);
  put($("flush"), html("option", { value: "" }, "Flush?"), sizes.map((size) => html("option", { value: size }, `Flush of ${size}`)));
});

/** @param {Shape.BoardView} now */
export function updatePicker(now) {
  board = now;
  drawOwners(board.names);
  drawFlushes(board.hand_size);
  draw();
  drawResult();
}

async function dealHand() {
  const dealt = await get("/api/deal").catch(() => null);
  if (!dealt) return say(refusal("The board did not answer."));
  clear();
  pack.set(dealt.cards);
  wasDealt = true;
  const names = dealt.cards.map(spoken);
  const starter = names.pop();
  say(html("p", {}, `${names.join(", ")}; the starter is the ${starter}. What is it worth?`));
  $("claim").focus();
}

export function setUpPicker() {
  pack = new Pack($("tray"), $("pack"), onCardsChanged, startsAfresh);
  photo = new PhotoOfHand(pack);
  $("count-form").addEventListener("input", (event) => {
    saidSince.add(targetOf(event).id);
    onEdit();
  });
  $("clear").addEventListener("click", clear);
  $("deal").addEventListener("click", once(dealHand));
  $("check-it").addEventListener("click", once(() => submit("check")));
  $("count-it").addEventListener("click", once(() => submit("count")));
  onSubmit($("count-form"), once(enterClaim));
}
