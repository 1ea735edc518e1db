// The Camera tab: the live view, and this page as the board's camera, with its webcam or a drawn scene.
import { chip } from "./cards.js";
import { get, sendPicture, whenBack } from "./daemon.js";
import { $, button, entriesOf, html, onChange, put, refusal } from "./dom.js";
import { asJpeg, outlines } from "./outlines.js";
import { openTab } from "./tabs.js";
import { adviseOnSix } from "./throws.js";

const FRAME_MS = 120;
const RETRY_MS = 1000;
const SCENES = { hand: "A hand", flush: "Flush and nobs", four: "Flush of four", six: "Six cards", bare: "Bare mat" };
/** @type {Record<string, string>} */
const WEBCAM_FAULTS = {
  NotAllowedError: "The browser may not use the webcam. Allow it beside the address, and try again.",
  NotFoundError: "This computer has no webcam.",
  NotReadableError: "The webcam will not start. Another program may be using it.",
};
const THIS_PAGE = Math.random().toString(36).slice(2);

/** @typedef {{name: string, picture: () => Promise<Blob | null>, stop?: () => void}} Source */
/** @type {Source | undefined} What this page is showing the board. */
let source;
let hasCamera = false;
let viewing = false;
/** @type {Shape.BoardView | undefined} */
let board;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const complain = onChange((/** @type {string} */ text) => put($("camera-fault"), text && refusal(text)));

/** @param {Source} [next] */
async function show(next) {
  source?.stop?.();
  source = next;
  complain("");
  for (const each of $("camera").querySelectorAll("[data-source]")) {
    each.setAttribute("aria-pressed", String(each.getAttribute("data-source") === next?.name));
  }
  view();
  while (next && source === next) {
    const beat = pause(FRAME_MS);
    const jpeg = await next.picture();
    const reply = jpeg && (await sendPicture(`/api/camera/frame?page=${THIS_PAGE}`, jpeg));
    if (reply && source === next) complain(reply.ok ? "" : reply.text);
    await (reply?.ok === false ? pause(RETRY_MS) : beat);
  }
}

async function toggleWebcam() {
  if (source?.name === "webcam") return show();
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1600, height: 1200, facingMode: "environment" } });
    const [track] = stream.getTracks();
    track.addEventListener("ended", () => show().then(() => complain("The webcam has been unplugged.")));
    video.srcObject = stream;
    await video.play();
    return show({ name: "webcam", picture: () => asJpeg(video, video.videoWidth, video.videoHeight), stop: () => track.stop() });
  } catch (error) {
    return complain(WEBCAM_FAULTS[/** @type {Error} */ (error).name] ?? "The webcam will not start.");
  }
}

/** @param {string} name */
async function toggleScene(name) {
  if (source?.name === name) return show();
  const jpeg = await fetch(`/static/scene-${name}.jpg`).then((response) => response.blob(), () => null);
  return jpeg ? show({ name, picture: async () => jpeg }) : complain("The board did not answer.");
}

/** @param {string[]} cards @param {boolean} sure @param {boolean} onMat @param {string} screen */
function describe(cards, sure, onMat, screen) {
  const advise = cards.length === 6 && button({ onclick: () => adviseOnSix(cards) }, "Best throw from these");
  const doubt = !sure && "Something is hard to read. Spread the cards, or move the lamp. ";
  const mat = onMat ? "The mat is in view." : "No mat is in view, so every card in the picture counts.";
  put($("camera-says"), html("p", {}, cards.length ? cards.map(chip) : "No cards.", " ", screen, advise), html("p", { class: "prompt" }, doubt, mat));
}
const drawWords = onChange(describe);

/** @param {number} cards */
function advice(cards) {
  if (board?.state.seen) return "Press whose they are.";
  if (board?.table) return "The board is playing its own game.";
  return cards === 5 ? "Each hand is offered once." : "";
}

// The board makes a live view only while a page asks for one.
async function view() {
  if (viewing) return;
  viewing = true;
  const isWanted = () => (hasCamera || source) && !$("camera").hidden && !document.hidden;
  while (isWanted()) {
    const live = await get("/api/camera/view").catch(() => null);
    $("live").hidden = !live;
    if (live) {
      $("live-picture").src = live.picture;
      put($("live-outlines"), outlines(live));
      drawWords(live.cards.map(({ card }) => card), live.sure, Boolean(live.mat), advice(live.cards.length));
    } else {
      await pause(FRAME_MS);
    }
  }
  $("live").hidden = true;
  $("live-picture").removeAttribute("src");
  viewing = false;
}

async function open() {
  try {
    const offer = await get("/api/camera");
    hasCamera = offer.has_camera;
    $("webcam").hidden = hasCamera || !navigator.mediaDevices; // a browser gives a camera only to a secure page
    $("scenes").hidden = !offer.has_scenes;
    $("no-camera").hidden = hasCamera || offer.has_scenes || !$("webcam").hidden;
    complain("");
    view();
  } catch (error) {
    complain(/** @type {Error} */ (error).message);
    whenBack(() => !$("camera").hidden && open());
  }
}

/** @param {Shape.BoardView} now */
export function updateCamera(now) {
  board = now;
}

export function setUpCamera() {
  /** @param {[string, string]} scene */
  const scene = ([name, label]) => button({ "data-source": name, "aria-pressed": "false", onclick: () => toggleScene(name) }, label);
  $("scenes").append(...entriesOf(SCENES).map(scene));
  $("webcam").addEventListener("click", toggleWebcam);
  $("camera").addEventListener("opened", open);
  $("to-camera").addEventListener("click", () => openTab("camera"));
  document.addEventListener("visibilitychange", view);
}
