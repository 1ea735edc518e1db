// Picking a person: one whom the board knows, or a new one. Nobody is ever guessed from a changed name.
import { get } from "./daemon.js";
import { html, put } from "./dom.js";

const NEW_PERSON = "\t"; // which no name can be
/** @type {string[]} */
let known = [];
/** @type {Set<PersonPicker>} */
const pickers = new Set();

/** @param {string} name */
const person = (name) => name.normalize().replace(/\s+/g, " ").toLowerCase();

/** @param {string} one @param {string} other */
export const isSamePerson = (one, other) => person(one) === person(other);

/** @param {Shape.PlayerRecord[]} players */
export function knowPeople(players) {
  known = players.filter((each) => each.is_person).map((each) => each.name).sort((a, b) => a.localeCompare(b));
  for (const picker of pickers) {
    if (picker.node.isConnected) picker.draw();
    else pickers.delete(picker);
  }
}

// If they cannot be read, a person can still be entered as a new one.
export const readPeople = () => get("/api/players").then(knowPeople, () => {});

export class PersonPicker {
  /** @type {string[]} Those who are offered first. */
  likely = [];
  drawn = "";

  /**
   * @param {string} label
   * @param {{nobody?: string, mayBeNew?: boolean, except?: string}} options `nobody` is the word for no choice, if that will do.
   */
  constructor(label, { nobody, mayBeNew = true, except } = {}) {
    this.options = { nobody, mayBeNew, except };
    this.select = html("select", { "aria-label": label, required: !nobody && "", onchange: () => this.askForName() });
    this.input = html("input", { "aria-label": `${label}: the new name`, placeholder: "Their name", maxlength: 24, autocomplete: "off" });
    this.node = html("span", { class: "person" }, this.select, this.input);
    this.name = "";
    pickers.add(this);
  }

  get name() {
    return this.select.value === NEW_PERSON ? this.input.value.trim() : this.select.value;
  }

  set name(name) {
    this.input.value = "";
    this.draw(name);
  }

  askForName() {
    this.draw();
    if (!this.input.hidden) this.input.focus();
  }

  draw(chosen = this.select.value) {
    const { nobody, mayBeNew, except } = this.options;
    const names = [...new Set([...known, ...this.likely, chosen])].filter((name) => name && name !== NEW_PERSON && name !== except);
    /** @param {string} value */
    const option = (value, label = value) => Object.assign(html("option", { value }), { textContent: label });
    const [first, rest] = [true, false].map((wanted) => names.filter((name) => this.likely.includes(name) === wanted).map((name) => option(name)));
    const listed = first.length && rest.length ? [first, html("optgroup", { label: "Others" }, rest)] : [first, rest];
    const drawn = JSON.stringify([names, this.likely]);
    // Redrawing would close a list that is open under somebody's finger.
    if (drawn !== this.drawn) put(this.select, option("", nobody ?? "Choose…"), mayBeNew && option(NEW_PERSON, "A new person…"), listed);
    this.drawn = drawn;
    this.select.value = chosen;
    this.input.required = chosen === NEW_PERSON;
    this.input.hidden = !this.input.required;
  }
}
