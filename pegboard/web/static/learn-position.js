// What the Learn tab's advice shares: the fields of a position, asking the daemon, and how a figure is written.
import { whenBack } from "./daemon.js";
import { fieldsOf, html, onSubmit, put, refusal } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** Only a proof gives 0 or 1. @param {number} chance */
export function percent(chance) {
  const shown = Math.round(100 * chance);
  if (Number.isInteger(chance) || (shown > 0 && shown < 100)) return `${shown}%`;
  return shown ? "over 99%" : "under 1%";
}

/** @param {number} value */
export function signed(value, digits = 1) {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** The last columns of a table of choices. @param {{chance: number | null, match_points: number | null}} choice */
export function outlook({ chance, match_points }) {
  return {
    ...(chance !== null && { Wins: percent(chance).replace("under ", "<").replace("over ", ">") }),
    ...(match_points !== null && { Match: signed(match_points, 2) }),
  };
}

/** @param {{chance: number | null, match_points: number | null}} choice */
export function outlookMeans({ chance, match_points }) {
  if (chance === null) return "Give both scores to play for the win.";
  return `Wins is your chance of winning the game.${match_points === null ? "" : " Match is your average match points, less theirs."}`;
}

/** @param {string} label @param {string} name @param {Record<string, string>} options The words for each value. */
export function menu(label, name, options, look = "") {
  const choices = Object.entries(options).map(([value, words]) => html("option", { value }, words));
  return html("label", { class: look }, label, html("select", { name }, choices));
}

/** It is text, so that the daemon sees a slip and can name it. @param {string} label @param {string} name */
const score = (label, name, placeholder = "") =>
  html("label", {}, label, html("input", { name, placeholder, inputmode: "numeric", maxlength: 4, autocomplete: "off" }));

/** The scores and the stakes, after these fields. @param {Child} first @param {() => unknown} changed */
export function positionForm(first, changed) {
  const form = html(
    "form",
    { class: "fields position", oninput: changed },
    first,
    menu("Playing for", "points", { "": "The win", usual: "Match points", club: "Club points" }, "half"),
    score("Your score", "mine"),
    score("Their score", "theirs"),
    score("Game to", "to", "121"),
  );
  onSubmit(form, changed);
  return form;
}

/** @param {HTMLFormElement} form @param {string[]} cards */
export function queryOf(form, cards) {
  const query = new URLSearchParams({ cards: cards.join(" ") });
  for (const { name, value } of Object.values(fieldsOf(form))) query.set(name, value);
  return String(query);
}

/**
 * Gives a function that asks again, and shows only the newest answer.
 * @param {HTMLElement} place @param {() => Promise<Child>} ask
 */
export function adviser(place, ask) {
  let newest = 0;
  const advise = async () => {
    const number = ++newest;
    const content = await ask().catch((error) => {
      if (error.message.includes("did not answer")) whenBack(advise);
      return refusal(error.message);
    });
    if (number === newest) put(place, content);
  };
  return advise;
}
