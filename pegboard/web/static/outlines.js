// Pictures on their way to the board, and what it found in them.
import { ink, rankOf, spoken, withSuitSigns } from "./cards.js";
import { svg } from "./dom.js";

const LONGEST_SIDE = 1600; // all that the reader uses
const canvas = document.createElement("canvas");

/**
 * A picture as the board takes it: a JPEG, no larger than it needs, and upright whatever its EXIF tag said.
 * @param {CanvasImageSource} source @param {number} width @param {number} height @returns {Promise<Blob | null>}
 */
export function asJpeg(source, width, height) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(source, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88));
}

/** @param {number[][] | null} corners @param {string} look */
const polygon = (corners, look) => corners && svg("polygon", { class: look, points: corners.join(" ") });

/** A card's name, at its highest corner, which a fan leaves in sight. @param {Shape.OutlinedCard} seen @param {number[]} size */
function label({ card, outline, sure }, [width, height]) {
  const tall = Math.max(width, height) / 26;
  const [x, y] = outline.reduce((best, corner) => (corner[0] / 2 + corner[1] < best[0] / 2 + best[1] ? corner : best));
  const at = { x: Math.min(Math.max(x, 0), width - 2.5 * tall), y: Math.min(Math.max(y - tall / 4, tall), height) };
  return svg("text", { ...at, class: ink(card), "font-size": tall }, withSuitSigns(rankOf(card) + card[1]), sure ? "" : "?");
}

/** The outlines to lay over a picture. @param {Shape.CardsInView} view */
export function outlines({ size, cards, mat, starter_box }) {
  const about = { viewBox: `0 0 ${size.join(" ")}`, role: "img", "aria-label": cards.map(({ card }) => spoken(card)).join(", ") || "No cards" };
  const edges = cards.map(({ outline, sure }) => polygon(outline, sure ? "sure" : "doubtful"));
  return svg("svg", about, polygon(mat, "mat"), polygon(starter_box, "mat"), edges, cards.map((seen) => label(seen, size)));
}
