// The buttons, the keypad and their keyboard shortcuts.
import { send } from "./daemon.js";
import { $, html, remembered, terms } from "./dom.js";
import { openTab } from "./tabs.js";

const POINTS = [1, 2, 5];
const PEG_KEYS = { red: "wer", blue: "iop", green: "xcv" };
const PAD = ["A", "2", "3", "J", "4", "5", "6", "Q", "7", "8", "9", "K", "back", "T", "ok", "go"];
const PAD_COLOURS = { J: "red", Q: "blue", K: "green" };
const PAD_DIGITS = { A: "1", T: "0" };
const PAD_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

const SHORTCUTS = {
  ...Object.fromEntries([..."a23456789tjqk"].map((key) => [key, key.toUpperCase()])),
  ...Object.fromEntries(
    Object.entries(PEG_KEYS).flatMap(([colour, keys]) => POINTS.map((points, i) => [keys[i], `${colour}+${points}`])),
  ),
  1: "A", 0: "T", g: "go", enter: "ok", backspace: "back", u: "undo", m: "menu",
};

const shortcutsOn = remembered("shortcuts", true);

function button(key, attributes, ...label) {
  const shortcut = Object.keys(SHORTCUTS).findLast((each) => SHORTCUTS[each] === key);
  const onclick = (event) => {
    if (event.detail) event.currentTarget.blur(); // after a click, Enter still means OK
    send(`press ${key}`);
  };
  const hint = { title: `Key: ${shortcut.toUpperCase()}`, "aria-keyshortcuts": shortcut };
  return html("button", { type: "button", "data-key": key, onclick, ...hint, ...attributes }, ...label);
}

export function buildButtons(names) {
  const pegs = Object.entries(names).map(([colour, name]) =>
    html("div", { class: colour }, POINTS.map((n) => button(`${colour}+${n}`, { "aria-label": `${name} +${n}` }, `+${n}`))),
  );
  const plain = html("div", { class: pegs.length === 2 ? "plain wide" : "plain" }, button("undo", {}, "UNDO"), button("menu", {}, "MENU"));
  $("buttons").replaceChildren(...pegs, plain);
}

export function setUpControls() {
  $("keypad").append(
    ...PAD.map((key) =>
      button(
        key,
        { class: key.length > 1 ? "word" : PAD_COLOURS[key], "aria-label": PAD_NAMES[key] },
        key === "T" ? "10" : key.toUpperCase(),
        PAD_DIGITS[key] && html("small", {}, PAD_DIGITS[key]),
      ),
    ),
  );
  const keys = (...names) => names.map((name) => html("kbd", {}, name));
  $("shortcuts").append(
    ...terms([
      ...Object.entries(PEG_KEYS).map(([colour, row]) => [keys(...row.toUpperCase()), `${colour} +1, +2, +5`]),
      [keys("A", "2–9", "0", "J", "Q", "K"), "ranks; 0 is the ten"],
      [keys("Enter", "G", "Backspace"), "OK, GO, BACK"],
      [keys("U", "M"), "UNDO, MENU"],
      [keys("/", "?"), "the command box, this help"],
    ]),
  );
  $("use-shortcuts").checked = shortcutsOn.on;
  $("use-shortcuts").addEventListener("change", (event) => (shortcutsOn.on = event.target.checked));
  addEventListener("keydown", onKey);
}

function onKey(event) {
  const typing = event.target.matches("input:not([type=checkbox]), select");
  if (event.key === "Escape") event.target.blur();
  if (!shortcutsOn.on || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter" && event.target.matches("button, a, summary, input")) return;
  const key = SHORTCUTS[event.key.toLowerCase()];
  if (event.key === "/") {
    openTab("command");
    $("line").focus();
  } else if (event.key === "?") {
    openTab("help");
  } else if (key) {
    event.target.blur(); // so that the Enter which follows these ranks means OK
    const pressed = document.querySelector(`[data-key="${key}"]`);
    pressed?.classList.add("down");
    setTimeout(() => pressed?.classList.remove("down"), 110);
    send(`press ${key}`);
  } else return;
  event.preventDefault();
}
