// With real cards: the best throws from six, and what a throw cost.
import { chip, withSuitSigns } from "./cards.js";
import { get, sendQuietly } from "./daemon.js";
import { $, button, entriesOf, fieldsOf, html, onChange, put, refusal, table } from "./dom.js";
import { setUpBestCard } from "./learn-card.js";
import { adviser, menu, outlook, outlookMeans, positionForm, queryOf, signed } from "./learn-position.js";
import { Pack } from "./pack.js";
import { doubts, Photo } from "./photo.js";
import { openTab } from "./tabs.js";
import { once } from "./taps.js";

const THROWS_SHOWN = 4;
/** @type {Pack} */
let two;
/** @type {Pack} */
let six;
/** @type {Photo} */
let photo;
/** @type {HTMLFormElement} */
let whoseCrib;

/** @param {Shape.ThrowRow[]} throws @param {boolean} ownCrib */
function advice(throws, ownCrib) {
  const [best] = throws;
  /** @param {Shape.ThrowRow} each */
  const row = (each) => [
    each.throw.map(chip),
    each.hand.toFixed(1),
    signed(ownCrib ? each.crib : -each.crib),
    signed(each.play),
    each.worth.toFixed(1).replace("-", "−"),
    ...Object.values(outlook(each)),
  ];
  return html(
    "section",
    {},
    html("h2", {}, `To ${ownCrib ? "your" : "their"} crib `, best.throw.map(chip)),
    html("p", {}, withSuitSigns(best.reason)),
    table(["Throw", "Hand", "Crib", "Play", "Total", ...Object.keys(outlook(best))], throws.slice(0, THROWS_SHOWN).map(row)),
  );
}

function setUpBestThrow() {
  const advise = adviser($("best-throws"), async () => {
    if (six.cards.length < six.slots.length) return null;
    const seat = fieldsOf(form).seat.value;
    const { own, theirs } = await get(`/api/throws?${queryOf(form, six.cards)}`);
    const flushes = six.cards.some((name) => !name[1]) && " A flush counts only where you gave its suits.";
    const key = html("small", {}, `Hand, Crib, Play and their Total are points for you, on average. ${outlookMeans(own[0])}`, flushes);
    const cribs = html("div", { class: "advice" }, seat !== "pone" && advice(own, true), seat !== "dealer" && advice(theirs, false));
    return html("div", { class: "lesson" }, cribs, key);
  });
  six = new Pack($("six"), $("six-pack"), advise);
  six.setSlots(Array(6).fill(""));
  const form = positionForm(menu("You are", "seat", { "": "Either", dealer: "The dealer", pone: "Pone" }, "half"), advise);
  put($("throw-position"), form);
  photo = new Photo($("photo-six"), $("six-photo"), (read) => {
    six.set(read.cards.map(({ card }) => card));
    return [read.cards.length < 6 && html("p", {}, `Only ${read.cards.length} of the six were found. Pick the rest.`), doubts(read, six)];
  });
  $("clear-six").addEventListener("click", () => {
    six.set([]);
    photo.clear();
  });
}

/** Opens Best throw with six cards that a camera saw. @param {string[]} cards */
export function adviseOnSix(cards) {
  openTab("learn");
  openTab("throws");
  photo.clear();
  six.set(cards);
  return photo;
}

/** @param {Shape.Colour} colour */
async function judge(colour) {
  if (two.cards.length < 2) return put($("throw-cost"), refusal("Pick the two cards that were thrown."));
  const reply = await sendQuietly(`threw ${colour} ${two.cards.join(" ")} ${fieldsOf(whoseCrib).seat.value}`);
  const text = withSuitSigns(reply.text);
  if (!reply.ok) return put($("throw-cost"), refusal(text));
  // There is a verdict for each crib that the throw may have gone to.
  const verdicts = text.replace(/\. ([^.]* to their crib)/, ".\n$1").split("\n");
  const unsure = verdicts.length > 1 && html("p", {}, "The board does not know whose crib it was.");
  return put($("throw-cost"), unsure, verdicts.map((each) => html("p", { class: "total" }, each)));
}

const drawThrowers = onChange((/** @type {Shape.BoardView["names"]} */ names) => {
  /** @param {[Shape.Colour, string]} player */
  const thrower = ([colour, name]) => button({ class: `player ${colour}`, onclick: once(() => judge(colour)) }, `${name} threw these`);
  put($("throwers"), entriesOf(names).map(thrower));
});

/** @param {Shape.BoardView} board */
export const updateThrows = ({ names }) => drawThrowers(names);

function setUpMyThrow() {
  const forget = () => put($("throw-cost"));
  const cribs = { "": "As far as the board knows", dealer: "The thrower’s own", pone: "The other player’s" };
  whoseCrib = html("form", { class: "fields", oninput: forget }, menu("Whose crib was it?", "seat", cribs, "whole-row"));
  put($("whose-crib"), whoseCrib);
  two = new Pack($("two"), $("two-pack"), () => {
    whoseCrib.reset(); // the next throw is most often to the other crib
    forget();
  });
  two.setSlots(["", ""]);
}

export function setUpThrows() {
  setUpBestThrow();
  setUpBestCard();
  setUpMyThrow();
}
