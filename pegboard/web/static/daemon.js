// Talking to the daemon. The page holds no rules: it sends commands and shows what it is told.
import { $ } from "./dom.js";

const PATIENCE_MS = 12000; // the daemon sends a beat every five seconds
const RETRY_MS = 1000;
let queue = Promise.resolve();

export async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The board answered ${response.status}.`);
  return response.json();
}

async function post(line) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await (await fetch("/api/command", { method: "POST", body: line, signal })).json();
  } catch {
    return { ok: false, text: "The board did not answer. Check the scores before you enter that again." };
  }
}

// One at a time, so that quick presses arrive in their order.
export function send(line) {
  queue = queue.then(() => post(line)).then((reply) => {
    tell(reply.text, !reply.ok);
    return reply;
  });
  return queue;
}

export function tell(text, refused = false) {
  if ($("said").textContent !== text) $("said").textContent = text;
  $("said").classList.toggle("refused", refused);
}

export function follow(handlers, onLost) {
  let source, timer;
  const after = (ms, action) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  };
  const lose = async () => {
    source.close();
    const signal = AbortSignal.timeout(RETRY_MS);
    const status = await fetch("/api/state", { signal }).then((response) => response.status, () => 0);
    if (source.readyState !== EventSource.CLOSED) return;
    if (status !== 200) onLost(status === 403);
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
    for (const [name, handle] of Object.entries({ beat() {}, ...handlers })) {
      source.addEventListener(name, (event) => {
        after(PATIENCE_MS, lose);
        handle(JSON.parse(event.data));
      });
    }
  };
  document.addEventListener("visibilitychange", open);
  open();
}
