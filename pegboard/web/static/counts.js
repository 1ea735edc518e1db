// A counted hand: its worth, its call, and each combination.
import { card, chip } from "./cards.js";
import { findAll, html } from "./dom.js";

/** A hand with its starter set apart. @param {readonly string[]} cards */
export const spread = (cards) => html("div", { class: "spread starter-apart" }, cards.map((name) => card(name)));

/** Pointing at a combination lifts its cards. A finger leaves at once, so its cards stay up. @param {PointerEvent} event */
function pointOut({ type, pointerType, currentTarget }) {
  if ((type === "pointerleave" && pointerType === "touch") || !(currentTarget instanceof HTMLElement)) return;
  const names = type === "pointerenter" ? (currentTarget.dataset.cards ?? "").split(" ") : [];
  for (const each of findAll(currentTarget.closest("[role=tabpanel]") ?? currentTarget, ".spread .card")) {
    each.classList.toggle("lifted", names.includes(each.dataset.card ?? ""));
  }
}

/** @param {Shape.ItemView} item */
const combination = ({ kind, points, cards, missed }) =>
  html("li", { class: missed && "missed", "data-cards": cards.join(" "), onpointerenter: pointOut, onpointerleave: pointOut }, missed && html("b", {}, "missed? "), `${kind} ${points} `, cards.map(chip));

/** @param {Shape.ItemView[]} items */
export const combinations = (items) => html("ul", { class: "combinations" }, items.map(combination));

/** @param {Shape.VerdictView} verdict */
function howTheClaimFared({ claim, right, total, pegged, penalty, name }) {
  if (right === undefined) return "";
  if (right) return " You are right!";
  const short = name && pegged !== total ? `, and peg ${pegged}` : "";
  const cry = penalty?.reason === "muggins" ? " Muggins!" : "";
  return ` You said ${claim}${short}.${penalty ? `${cry} ${penalty.name} pegs ${penalty.points}.` : ""}`;
}

/** @param {Shape.VerdictView} verdict */
export function counted(verdict, whose = `${verdict.name}’s`) {
  const { name, kind, total, right, call, items } = verdict;
  const worth = name ? `${whose} ${kind}: ${total}.` : `Worth ${total}.`;
  return [
    html("p", { class: `total ${right === undefined ? "" : right ? "right" : "refused"}` }, worth + howTheClaimFared(verdict)),
    html("p", { class: "call" }, call),
    combinations(items),
  ];
}
