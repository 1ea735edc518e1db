// Wires the page's parts to the daemon's events.
import { setUpCamera, updateCamera } from "./camera.js";
import { offerClock } from "./clock.js";
import { setUpCommands } from "./commands.js";
import { buildButtons, setUpControls } from "./controls.js";
import { follow, get, tell } from "./daemon.js";
import { $, entriesOf, onChange } from "./dom.js";
import { setUpGame, updateGame } from "./game.js";
import { setUpHelp } from "./help.js";
import { offerBackup, setUpHistory, updateHistory } from "./history.js";
import { giveKeyboardTo, setUpKeyboard } from "./keyboard.js";
import { notice, showLoss } from "./notices.js";
import { setUpPicker, updatePicker } from "./picker.js";
import { setUpPlay, updatePlay } from "./play.js";
import { setUpPractice } from "./practice.js";
import { dropStaleQuestions } from "./questions.js";
import { showScores } from "./scores.js";
import { showScreen } from "./screen.js";
import { playCue, setUpSound } from "./sound.js";
import { openTab, setUpTabs, tabForRealCards } from "./tabs.js";
import { setUpTaps } from "./taps.js";
import { setUpThrows, updateThrows } from "./throws.js";
import { buildTrack, showLights } from "./track.js";
import { setUpUndo, updateUndo } from "./undo.js";

const LOCKED_OUT = "This page is locked out. Scan the new code under Phones in the board’s menu.";
/** @type {Shape.TrackLayout} */
let layout;
/** @type {boolean | undefined} Undefined until the board is first heard from, or lost. */
let lost;
let resumed = false;

const drawScores = onChange(showScores);
const drawTrack = onChange((/** @type {string[]} */ colours, /** @type {number} */ target) => buildTrack(layout, colours, target));
const drawLoss = onChange(showLoss);
const drawButtons = onChange(buildButtons);

/** A visitor is offered a game, unless one with real cards is going on. @param {Shape.BoardView} board */
function openFirstTab({ table, under_way, state }) {
  const offerGame = !(table || under_way || state.match);
  openTab(table || offerGame ? "play" : tabForRealCards());
  giveKeyboardTo(offerGame ? "board" : "tab"); // the offer has no use for keys
}

/** @param {Shape.BoardView} board */
function showBoard(board) {
  const { state, names, crib, faults, loss } = board;
  if (!document.body.dataset.tab) openFirstTab(board);
  dropStaleQuestions(board);
  drawScores(state, names, crib);
  drawTrack(Object.keys(state.scores), state.target);
  drawButtons(names);
  updateUndo(board);
  updatePlay(board);
  updatePicker(board);
  updateThrows(board);
  updateCamera(board);
  updateGame(board);
  updateHistory(board);
  offerBackup(!state.solo?.waiting);
  $("screen").setAttribute("aria-label", `The screen: ${board.says}`);
  notice("saved", !state.saved && "NOT SAVED. The disk is failing. Play on: the board keeps trying.");
  notice("faults", Object.entries(faults).map(([part, cause]) => `No ${part}: ${cause}`).join(" "));
  drawLoss(loss);
  if (resumed && !state.winner && Object.values(state.scores).some(Boolean)) {
    const scores = entriesOf(state.scores).map(([colour, score]) => `${names[colour]} ${score}`);
    notice("link", `Resumed your game: ${scores.join(", ")}.`, false);
  }
  resumed = false;
}

// A scanner's own browser shares no cookies with Safari, so "Open in Safari" needs the token in the address.
const keepInAddress = onChange((/** @type {string} */ token) => history.replaceState(null, "", token ? `/?t=${token}` : "/"));

/** @param {Shape.Greeting} hello */
function onHello(hello) {
  if (lost) notice("link", "The board is back.", false);
  resumed = hello.resumed && lost !== false;
  lost = false;
  document.body.classList.remove("lost");
  keepInAddress(hello.token);
  offerClock(hello.clock);
}

/** @param {boolean} lockedOut */
function onLost(lockedOut) {
  lost = true;
  document.body.classList.add("lost");
  notice("link", lockedOut ? LOCKED_OUT : "Lost the board. Trying again…");
}

/** @param {Shape.CueToPlay} cue */
function onCue(cue) {
  playCue(cue);
  if (cue.text) tell(cue.text, cue.tune === "refused"); // whoever pressed it, for a screen reader's sake
}

async function connect() {
  try {
    layout = await get("/api/layout");
  } catch {
    onLost(false);
    setTimeout(connect, 1000);
    return;
  }
  follow({ hello: onHello, board: showBoard, lights: showLights, screen: showScreen, cue: onCue }, onLost);
}

const PARTS = [
  setUpTaps, setUpKeyboard, setUpControls, setUpUndo, setUpPlay, setUpPicker, setUpPractice, setUpThrows,
  setUpCommands, setUpHelp, setUpGame, setUpHistory, setUpCamera, setUpSound, setUpTabs,
];
for (const setUp of PARTS) setUp();
connect();
