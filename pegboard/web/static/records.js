// Laying out the records. The daemon has put them into words.
import { html, table } from "./dom.js";

/** @param {string} date */
export const dayName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });

/** A name in its own direction, as one piece, so that the rest of its line stays in order. @param {string} name */
export const named = (name) => Object.assign(html("bdi"), { textContent: name });

/** The daemon puts isolating marks around each name that needs them. @param {string} text */
export const withNames = (text) => text.split(/[\u2068\u2069]/).map((part, place) => (place % 2 ? named(part) : part));

/** @param {string} text */
export const note = (text) => html("p", { class: "prompt" }, text);

/** @param {Shape.Worded} words @param {string | null} date */
export const worded = ({ headline, notes }, date = null) => [
  withNames(headline), " ", html("small", {}, [date && dayName(date), ...notes].filter(Boolean).join(" · ")),
];

/** @param {Shape.Grid} grid */
export const gridTitle = ({ title }) => title.replace(/\d{4}-\d\d-\d\d/g, dayName);

/** A card, or the standings. @param {Shape.Grid} grid */
export function standings(grid) {
  if (!grid.rows.length) return note(gridTitle(grid));
  const hasTie = grid.rows.some(([place]) => place.endsWith("="));
  const rows = grid.rows.map((cells) => cells.map((cell) => withNames(cell.replace(/^-(?=\d+$)/, "−"))));
  return html("div", { class: "standings" }, table(grid.headings, rows), hasTie && note("= marks an exact tie, on points, wins and spread."));
}
