// Wires the page's parts to the daemon's events.
import { setUpCommands } from "./commands.js";
import { buildButtons, setUpControls } from "./controls.js";
import { follow, get, tell } from "./daemon.js";
import { $, html, onChange } from "./dom.js";
import { setUpGame, updateGame } from "./game.js";
import { setUpHistory, updateHistory } from "./history.js";
import { setUpPicker, updatePicker } from "./picker.js";
import { showScreen } from "./screen.js";
import { playCue, setUpSound } from "./sound.js";
import { setUpTabs } from "./tabs.js";
import { buildTrack, showLights } from "./track.js";

const NOTICE_MS = 8000;
const SKUNKED = { skunk: "skunked!", double: "double skunked!" };
const notices = new Map();
let layout, lost, resumed;

function notice(name, text, bad = true) {
  if (notices.get(name)?.textContent === text) return;
  notices.get(name)?.remove();
  notices.delete(name);
  if (!text) return;
  const node = html("p", { class: bad ? "notice bad" : "notice" }, text);
  notices.set(name, node);
  $("notices").append(node);
  if (!bad) setTimeout(() => notices.get(name) === node && notice(name), NOTICE_MS);
}

function showScores({ state, names, crib }) {
  const { match, winner } = state;
  const players = Object.entries(state.scores).map(([colour, score]) => {
    const notes = [colour === crib && "crib", colour === winner && "wins!", SKUNKED[state.skunks[colour]]].filter(Boolean);
    return html("li", { class: colour }, html("bdi", {}, names[colour]), " ", html("b", {}, score), " ", notes.length > 0 && html("small", {}, notes.join(" ")));
  });
  const points = match && Object.values(match.points).join("–");
  const standing = match && (match.winner ? `${names[match.winner]} wins the match, ${points}` : `Match to ${match.to}: ${points}`);
  $("scores").replaceChildren(...players, ...(match ? [html("li", { class: "standing" }, standing)] : []));
  const pegs = Object.entries(state.scores).map(([colour, score]) => `${names[colour]} on ${score}, back peg ${state.back_pegs[colour]}`);
  $("track").setAttribute("aria-label", `The track to ${state.target}. ${pegs.join(". ")}.`);
}

const drawTrack = onChange(({ colours, target }) => buildTrack(layout, colours, target));
const drawButtons = onChange(buildButtons);

function showBoard(board) {
  const { state, faults, damaged } = board;
  showScores(board);
  drawTrack({ colours: Object.keys(state.scores), target: state.target });
  drawButtons(board.names);
  updatePicker(board);
  updateGame(board);
  updateHistory([board.game, state.scores, board.names]);
  $("screen").setAttribute("aria-label", `The screen: ${board.says}`);
  notice("saved", !state.saved && "NOT SAVED. The disk is failing. Play on: the board keeps trying.");
  notice("faults", Object.entries(faults).map(([part, cause]) => `No ${part}: ${cause}`).join(" "));
  notice("damaged", damaged && `The stored games were damaged. The file is kept as ${damaged}.`);
  if (resumed && !state.winner && Object.values(state.scores).some(Boolean)) {
    const scores = Object.entries(state.scores).map(([colour, score]) => `${board.names[colour]} ${score}`);
    notice("link", `Resumed your game: ${scores.join(", ")}.`, false);
  }
  resumed = false;
}

function onHello(hello) {
  notice("link", lost && "The board is back.", false);
  resumed = hello.resumed && lost !== false;
  lost = false;
  document.body.classList.remove("lost");
}

function onLost(lockedOut) {
  lost = true;
  document.body.classList.add("lost");
  notice("link", lockedOut ? "This page is locked out. Scan the new code under Phones in the board’s menu." : "Lost the board. Trying again…");
}

function onCue(cue) {
  playCue(cue);
  if (cue.text) tell(cue.text, cue.tune === "refused"); // whoever pressed it, for a screen reader's sake
}

history.replaceState(null, "", "/"); // the token is in a cookie by now
for (const setUp of [setUpControls, setUpPicker, setUpCommands, setUpGame, setUpHistory, setUpSound, setUpTabs]) setUp();
while (!(layout = await get("/api/layout").catch(() => onLost(false)))) await new Promise((done) => setTimeout(done, 1000));
follow({ hello: onHello, board: showBoard, lights: showLights, screen: showScreen, cue: onCue }, onLost);
