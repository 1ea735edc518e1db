// A button that takes a photo of some cards, and shows it with those that the board found outlined.
import { chip } from "./cards.js";
import { sendPicture } from "./daemon.js";
import { button, html, put, refusal } from "./dom.js";
import { asJpeg, outlines } from "./outlines.js";

const MOST_MEGABYTES = 64;
const MOST_MEGAPIXELS = 120;
const MOST_CARDS = 6;

/** Throws an Error whose message is for the player. @param {File} file */
async function shrink(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`That file is over ${MOST_MEGABYTES} MB. Take a smaller photo.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: () => reject(new Error("That file is no picture.")) }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_MEGAPIXELS * 1e6) throw new Error(`That photo is over ${MOST_MEGAPIXELS} megapixels. Take a smaller one.`);
    // An image shows what there is of a spoilt file, but a bitmap refuses it.
    const whole = await createImageBitmap(file).catch(() => null);
    whole?.close();
    const jpeg = whole && (await asJpeg(image, width, height));
    if (!jpeg) throw new Error("That picture is spoilt or cut short.");
    return jpeg;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** For each card in doubt, a choice of its two readings. @param {Shape.CardsInView} read @param {import("./pack.js").Pack} pack */
export function doubts(read, pack) {
  /** @param {Shape.OutlinedCard} seen */
  const doubt = ({ card, runner_up }) => {
    /** @param {string} name */
    const choose = (name) => {
      pack.set(pack.cards.map((each) => (each === card ? name : each)));
      line.remove();
    };
    const readings = pack.cards.includes(runner_up) ? [card] : [card, runner_up];
    const line = html("p", { class: "question row" }, "Hard to read. Which is it?", readings.map((name) => button({ onclick: () => choose(name) }, chip(name))));
    return line;
  };
  const unsure = read.cards.filter(({ sure }) => !sure);
  return unsure.length || read.sure ? unsure.map(doubt) : html("p", {}, "A card may have been missed. Check them against the photo.");
}

export class Photo {
  taken = 0;
  address = "";

  /**
   * @param {HTMLElement} trigger @param {HTMLElement} place
   * @param {(read: Shape.CardsInView, jpeg: Blob) => import("./dom.js").Child} use
   * Takes the cards, and returns what to say of them, or null if it has shown the photo elsewhere.
   */
  constructor(trigger, place, use) {
    this.place = place;
    this.use = use;
    // Unlike a live camera, this works on a page that is not secure, as a phone's is.
    const input = html("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
    input.addEventListener("change", () => {
      if (input.files?.[0]) this.read(input.files[0]);
      input.value = "";
    });
    trigger.after(input);
    trigger.addEventListener("click", () => input.click());
  }

  clear() {
    this.taken++;
    URL.revokeObjectURL(this.address);
    put(this.place);
  }

  /** @param {File} file */
  async read(file) {
    this.clear();
    const taken = this.taken;
    put(this.place, html("p", { class: "prompt" }, "Reading the photo…"));
    try {
      const jpeg = await shrink(file);
      const read = await sendPicture("/api/photo", jpeg);
      if (!read.ok) throw new Error(read.text);
      if (taken === this.taken) this.show(jpeg, read);
    } catch (error) {
      if (taken === this.taken) put(this.place, refusal(/** @type {Error} */ (error).message));
    }
  }

  /** @param {Blob} jpeg @param {Shape.CardsInView} read */
  show(jpeg, read) {
    const found = read.cards.length;
    let words;
    if (!found) words = refusal("No cards were found. Come closer, and let a corner of each show.");
    else if (found > MOST_CARDS) words = refusal(`That is ${found} cards, which is too many. Leave the others out of the picture.`);
    else words = this.use(read, jpeg);
    this.clear();
    if (words === null) return;
    this.address = URL.createObjectURL(jpeg);
    put(this.place, html("div", { class: "outlined" }, html("img", { src: this.address, alt: "" }), html("div", {}, outlines(read))), words);
  }
}
