// The history: the list of past games, and keeping whichever part is open up to date.
import { setUpClub, showClub } from "./club.js";
import { get, whenBack } from "./daemon.js";
import { $, childrenOf, last, onChange, put } from "./dom.js";
import { failure, pastGame } from "./past-game.js";
import { setUpPlayers, showPlayers } from "./players.js";
import { openPanel, openTab } from "./tabs.js";
import { once } from "./taps.js";

/** @type {Map<number, ReturnType<typeof pastGame>>} Each game's node is kept, so that it stays open and in its place. */
const entries = new Map();
let oldest = Infinity; // the id of the last game in the list
let reloading = 0;
/** @type {Promise<unknown>} */
let loading = Promise.resolve();

/** @param {Shape.ListedGame[]} games */
function showGames(games) {
  for (const [id, { node }] of entries) {
    if (games.some((game) => game.id === id)) continue;
    node.remove();
    entries.delete(id);
  }
  games.forEach((game, place) => {
    const { node, update } = entries.get(game.id) ?? pastGame(game, reload);
    entries.set(game.id, { node, update });
    update(game);
    if ($("games").children[place] !== node) $("games").insertBefore(node, $("games").children[place] ?? null);
  });
}

/** What grows above the reader must not push away what they are reading. @param {() => void} change */
function keepingPlace(change) {
  const read = childrenOf($("games")).find((node) => scrollY > 0 && node.getBoundingClientRect().bottom > 0);
  const top = read?.getBoundingClientRect().top ?? 0;
  change();
  if (read?.isConnected) scrollBy(0, read.getBoundingClientRect().top - top);
}

// Every game that is on show, and with `older` one page more.
async function readGames(older = false) {
  const wanted = older ? oldest - 1 : oldest;
  let page = await get("/api/history");
  const games = page.games;
  while (page.more && last(games).id > wanted) {
    page = await get(`/api/history?before=${last(games).id}`);
    games.push(...page.games);
  }
  keepingPlace(() => showGames(games));
  oldest = last(games)?.id ?? Infinity;
  $("older").hidden = !page.more;
  $("no-games").hidden = games.length > 0;
}

/** @param {unknown} error */
function showFailure(error) {
  put($("history-fault"), failure(error));
  whenBack(reload);
}

/** One at a time, so that a slow answer never overwrites a newer one. @param {(() => unknown) | undefined} read */
function load(read) {
  loading = loading.then(read).then(() => put($("history-fault")), showFailure);
  return loading;
}

const reload = () => load({ past: () => readGames(), people: showPlayers, club: showClub }[openPanel()?.id ?? ""]);

// The board shows a step before it is stored, so give the disk a moment.
const reloadSoon = onChange((/** @type {unknown[]} */ ..._whatItShows) => {
  clearTimeout(reloading);
  reloading = setTimeout(reload, 500);
});

/** @param {Shape.BoardView} board */
export const updateHistory = ({ game, state, names, revision }) => reloadSoon(game, state.scores, names, revision);

/** @param {boolean} allowed Not while the board holds cards, which a backup would show. */
export function offerBackup(allowed) {
  $("backup").hidden = !allowed;
  $("no-backup").hidden = allowed;
}

/** @param {number} id */
export async function openPastGame(id) {
  openTab("past");
  openTab("history");
  await loading;
  const node = entries.get(id)?.node;
  if (!node) return;
  node.open = true;
  node.querySelector("summary")?.focus();
}

export function setUpHistory() {
  openTab("past");
  for (const part of ["history", "past", "people", "club"]) $(part).addEventListener("opened", reload);
  $("older").addEventListener("click", once(() => load(() => readGames(true))));
  setUpPlayers();
  setUpClub(reload);
}
