// The card picker: choose or be dealt a hand, claim a count, and see it checked or pegged.
import { get, send } from "./daemon.js";
import { $, html, onChange, onSubmit } from "./dom.js";

const RANKS = "A23456789TJQK";
const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], C: ["♣", "clubs"], D: ["♦", "diamonds"] };
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

let picked = [];
let starter = null;

function card(tag, name, attributes = {}) {
  const [rank, suit] = name;
  const [sign, suitName] = SUITS[suit] ?? [];
  const label = `${RANK_NAMES[rank] ?? rank}${suit ? ` of ${suitName}` : ""}`;
  const look = { class: "HD".includes(suit) ? "card warm" : "card", "aria-label": label };
  const kind = tag === "button" ? { type: "button" } : { role: "img" };
  // The selector keeps a suit from turning into an emoji.
  const faces = [rank === "T" ? "10" : rank, sign && `${sign}\ufe0e`].map((face) => html("span", {}, face));
  return html(tag, { ...look, ...kind, ...attributes }, faces);
}

function pick(cards) {
  picked = cards;
  $("counted").replaceChildren();
  draw();
}

function toggle(name) {
  pick(picked.includes(name) ? picked.filter((each) => each !== name) : [...picked.slice(0, 4), name]);
}

function draw() {
  const slot = (place) => html("div", { class: "slot" }, place === 4 && `starter ${starter?.replace("T", "10") ?? ""}`);
  const held = (name) => card("button", name, { title: "Put it back", onclick: () => toggle(name) });
  $("tray").replaceChildren(...[0, 1, 2, 3, 4].map((place) => (picked[place] ? held(picked[place]) : slot(place))));
  for (const each of $("pack").children) each.setAttribute("aria-pressed", picked.includes(each.dataset.card));
  const whole = picked.length >= (starter ? 4 : 5);
  for (const each of $("count-form").querySelectorAll("button")) each.disabled = !whole;
}

async function count(verb, pegs) {
  const claim = $("claim").value;
  const reply = await send([verb, ...picked, $("crib").checked ? "crib" : "", claim && `claim ${claim}`].join(" "));
  if (!reply.ok) return $("counted").replaceChildren(html("p", { class: "refused" }, reply.text));
  if (pegs) clear();
  const { total, call, items, right } = reply.count;
  const verdict = right === undefined ? "" : right ? " You are right!" : ` You said ${claim}.`;
  const item = ({ kind, points, cards }) => html("li", {}, `${kind} ${points} `, cards.map((name) => card("span", name)));
  $("counted").replaceChildren(
    html("p", { class: `total ${right ? "right" : right === false ? "refused" : ""}` }, `Worth ${total}.${verdict}`),
    html("p", { class: pegs ? "" : "call" }, pegs ? reply.text : call),
    html("ul", {}, items.map(item)),
  );
  $("counted").scrollIntoView({ block: "nearest" });
}

function clear() {
  $("count-form").reset();
  pick([]);
}

const drawActions = onChange(({ names, next, over }) => {
  const action = (verb, colour, label) =>
    html("button", { type: "button", class: `player ${colour}`, onclick: () => count(verb, true) }, label);
  const others = Object.keys(names).filter((colour) => !over && colour !== next?.colour);
  $("peg-it").replaceChildren(
    ...(next ? [action(`show ${next.crib ? "crib" : next.colour}`, next.colour, `Peg ${names[next.colour]}’s ${next.crib ? "crib" : "hand"}`)] : []),
    ...others.map((colour) => action(`hand ${colour}`, colour, `Peg for ${names[colour]}`)),
  );
  draw();
});

export function updatePicker({ names, next, state }) {
  starter = state.starter;
  drawActions({ names, next, over: Boolean(state.winner), starter });
}

export function setUpPicker() {
  const pack = Object.keys(SUITS).flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const cards = pack.map((name, index) =>
    card("button", name, {
      "data-card": name,
      tabindex: index ? -1 : 0,
      onclick: () => toggle(name),
      onkeydown(event) {
        const next = cards[index + ARROWS[event.key]];
        if (!next) return;
        event.preventDefault();
        for (const each of cards) each.tabIndex = each === next ? 0 : -1;
        next.focus();
      },
    }),
  );
  $("pack").append(...cards);
  $("clear").addEventListener("click", clear);
  $("deal").addEventListener("click", async () => {
    const dealt = await get("/api/deal").catch(() => null);
    if (!dealt) return $("counted").replaceChildren(html("p", { class: "refused" }, "The board did not answer."));
    clear();
    pick(dealt.cards);
    const names = [...$("tray").children].map((each) => each.getAttribute("aria-label"));
    $("counted").append(html("p", {}, `${names.slice(0, 4).join(", ")}; the starter is the ${names[4]}. What is it worth?`));
    $("claim").focus();
  });
  onSubmit($("count-form"), () => count("count", false));
  draw();
}
