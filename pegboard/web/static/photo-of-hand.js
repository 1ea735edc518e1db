// A photo in the card picker: it fills the tray, and remembers what it could not tell, for the board to ask.
import { $, html } from "./dom.js";
import { Photo } from "./photo.js";
import { adviseOnSix } from "./throws.js";

const DEALT = 6;

export class PhotoOfHand {
  /** @type {Shape.CardsInView | undefined} What it found, for as long as the tray holds any of those cards. */
  read;
  /** @type {string | null} Its starter, until the player puts that card back. */
  starter = null;

  /** @param {import("./pack.js").Pack} pack */
  constructor(pack) {
    this.pack = pack;
    this.photo = new Photo($("photo-hand"), $("hand-photo"), (read, jpeg) => this.use(read, jpeg));
  }

  /** @param {Shape.CardsInView} read @param {Blob} jpeg */
  use(read, jpeg) {
    if (read.cards.length === DEALT) {
      adviseOnSix([]).show(jpeg, read);
      return null;
    }
    this.pack.startsAfresh?.();
    [this.read, this.starter] = [read, read.starter];
    this.pack.set(read.cards.map(({ card }) => card));
    const starter = !read.starter && read.cards.length > 3 && "No card lies apart, so the board asks for the starter if it matters.";
    const doubt = !read.sure && "Something is hard to read, so check the cards.";
    return html("p", { class: "prompt" }, [`${read.cards.length} found.`, doubt, starter].filter(Boolean).join(" "));
  }

  forget() {
    if (this.read) this.photo.clear();
    this.read = undefined;
  }

  /** After each change to the tray. A card that is picked in place of a wrong one is not the starter. */
  follow() {
    const { pack, starter } = this;
    if (!this.read?.cards.some(({ card }) => pack.cards.includes(card))) return this.forget();
    this.starter = starter && pack.cards.includes(starter) ? starter : null;
    if (this.starter) pack.cards = [...pack.cards.filter((card) => card !== starter), this.starter];
    return pack.draw();
  }

  /** @returns {Partial<Shape.Picked>} */
  unclear() {
    if (!this.read) return {};
    const unsure = this.read.cards.filter(({ sure }) => !sure);
    return { starters: this.read.starter ? [] : this.pack.cards, doubts: unsure.map(({ card, runner_up }) => [card, runner_up]), may_be_crib: true };
  }
}
