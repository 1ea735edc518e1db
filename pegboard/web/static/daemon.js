// Talking to the daemon. The page holds no rules: it sends commands and shows what it is told.
import { $, put } from "./dom.js";

const PATIENCE_MS = 12000; // the daemon sends a beat every five seconds
const RETRY_MS = 1000;
/** @type {Shape.Refused} */
const NO_ANSWER = { ok: false, error: "lost", text: "The board did not answer. Check the scores before you enter that again." };
/** @type {Promise<any>} */
let queue = Promise.resolve();
/** @type {Set<() => unknown>} */
const retries = new Set();

/** @param {number} ms @param {string} path @param {RequestInit} options */
function fetchWithin(ms, path, options = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return fetch(path, { ...options, signal: controller.signal });
}

/** Throws an Error whose message is for the player. @type {Shape.Get} */
export const get = async (/** @type {string} */ path) => {
  const response = await fetchWithin(PATIENCE_MS, path).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw new Error(body?.text ?? "The board did not answer.");
};

/** Does what has failed once more when the board is next heard from, so that no error outstays its cause. @param {() => unknown} retry */
export function whenBack(retry) {
  retries.add(retry);
}

function tryAgain() {
  const due = [...retries];
  retries.clear();
  for (const retry of due) retry();
}

/** One at a time, so that quick presses arrive in their order. @param {string} path @param {string} body */
function inTurn(path, body) {
  queue = queue
    .then(() => fetchWithin(PATIENCE_MS, path, { method: "POST", body }))
    .then((response) => response.json())
    .catch(() => NO_ANSWER);
  return queue;
}

/** @type {Shape.Post} */
export const post = (/** @type {string} */ path, /** @type {object} */ value) => inTurn(path, JSON.stringify(value));

/** Out of turn, so that no press waits behind a picture. @type {Shape.Post} */
export const sendPicture = (/** @type {string} */ path, /** @type {object} */ jpeg) =>
  fetchWithin(PATIENCE_MS, path, { method: "POST", body: /** @type {Blob} */ (jpeg) })
    .then((response) => response.json())
    .catch(() => ({ ...NO_ANSWER, text: "The board did not answer." }));

/** @param {string} line @returns {Promise<Shape.Answered<Shape.ReplyJson>>} */
export const sendQuietly = (line) => inTurn("/api/command", line);

/** @param {string} line */
export async function send(line) {
  const reply = await sendQuietly(line);
  tell(reply.text, !reply.ok);
  return reply;
}

/** @param {string} text */
export function tell(text, refused = false) {
  // On a phone the keypad, and so what is said under it, may be out of sight and out of a screen reader's.
  for (const place of [$("said"), $("announced")]) if (place.textContent !== text) put(place, text);
  $("said").classList.toggle("refused", refused);
}

/**
 * @param {{[Name in keyof Shape.PageEvents]?: (data: Required<Shape.PageEvents>[Name]) => void}} handlers
 * @param {(lockedOut: boolean) => void} onLost
 */
export function follow(handlers, onLost) {
  /** @type {EventSource} */
  let source;
  let timer = 0;
  /** @param {number} ms @param {() => unknown} action */
  const after = (ms, action) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  };
  const lose = async () => {
    source.close();
    const status = await fetchWithin(RETRY_MS, "/api/state").then((response) => response.status, () => 0);
    if (source.readyState !== EventSource.CLOSED) return;
    if (status !== 200) onLost(status === 403);
    after(RETRY_MS, open);
  };
  const crowded = () => {
    source.close();
    after(RETRY_MS, open);
  };
  const open = () => {
    clearTimeout(timer);
    source?.close();
    // A browser allows one site six connections, so a hidden tab gives its own back.
    if (document.hidden) return;
    source = new EventSource("/api/events");
    source.onerror = lose;
    after(PATIENCE_MS, lose);
    for (const [name, handle] of Object.entries({ beat() {}, crowded, ...handlers })) {
      source.addEventListener(name, (event) => {
        after(PATIENCE_MS, lose);
        handle(JSON.parse(event.data));
      });
    }
    for (const name of ["board", "beat"]) source.addEventListener(name, tryAgain);
  };
  document.addEventListener("visibilitychange", open);
  open();
}
