// One game in the history: its result, and when opened its race, its moves, and whom it is credited to.
import { withSuitSigns } from "./cards.js";
import { get, sendQuietly, whenBack } from "./daemon.js";
import { button, entriesOf, html, onChange, onSubmit, put, refusal } from "./dom.js";
import { PersonPicker, readPeople } from "./people.js";
import { chanceChart, chart, movesTable } from "./race.js";
import { worded } from "./records.js";
import { reviewed } from "./review.js";
import { once } from "./taps.js";

const MOVES = { class: "moves", tabindex: 0, role: "group", "aria-label": "Each move" };

/** @param {unknown} error */
export const failure = (error) => refusal(`The history cannot be read. ${error instanceof Error ? error.message : ""}`);

/** @param {() => Shape.ListedGame} current Gives the game as it now stands. @param {() => Promise<unknown>} reload */
function corrections(current, reload) {
  const { id } = current();
  const said = html("div", { "aria-live": "polite" });
  /** @param {string} line @param {string} done */
  const run = async (line, done) => {
    const reply = await sendQuietly(line);
    put(said, reply.ok ? html("p", {}, done) : refusal(reply.text));
    await reload();
  };
  const seat = html("select", { "aria-label": "Whose place" });
  const who = new PersonPicker("Who really played");
  const form = html("form", { class: "credit" }, seat, "was really", who.node, html("button", {}, "Credit"));
  onSubmit(form, once(() => run(`credit ${id} ${seat.value} ${JSON.stringify(who.name)}`, `Credited to ${who.name}.`)));
  const toggle = () => (current().left_out ? run(`include ${id}`, "It counts again.") : run(`omit ${id}`, "It no longer counts."));
  const leaveOut = button({ onclick: once(toggle) });
  const file = html("a", { href: `/api/history/${id}/export`, download: `game-${id}.txt` }, "Save as a file");
  const draw = () => {
    const { names, winner, left_out } = current();
    const chosen = seat.value;
    put(seat, entriesOf(names).map(([value, name]) => html("option", { value, selected: value === chosen && "" }, name)));
    put(leaveOut, left_out ? "Put back in the records" : "Leave out of the records");
    form.hidden = leaveOut.hidden = !winner;
  };
  const links = html("div", { class: "row" }, leaveOut, file, html("small", {}, `Its id in commands is ${id}.`));
  return { node: html("div", { class: "corrections" }, form, links, said), draw };
}

/** @param {Shape.ListedGame} game @param {() => Promise<unknown>} reload */
export function pastGame(game, reload) {
  const [heading, race, lessons, moves] = [html("summary"), html("div"), html("div"), html("div", MOVES)];
  let latest = game;
  /** @type {ReturnType<typeof corrections> | undefined} */
  let mend;
  const fill = async () => {
    if (!node.open) return;
    try {
      const past = await get(`/api/history/${game.id}`);
      const scrolled = moves.scrollTop;
      mend ??= corrections(() => latest, reload);
      if (!mend.node.isConnected) {
        node.append(moves, mend.node);
        readPeople();
      }
      put(race, chart(latest, past.moves));
      const told = past.moves.map((move) => ({ ...move, caption: withSuitSigns(move.caption) }));
      put(moves, movesTable(latest, told)).scrollTop = scrolled;
      mend.draw();
      const { chances, review } = await get(`/api/history/${game.id}/review`);
      put(lessons, chances.length > 1 && chanceChart(latest, past.moves, chances), review && reviewed(latest, review));
    } catch (error) {
      put(race, failure(error));
      whenBack(fill);
    }
  };
  const node = html("details", { ontoggle: fill, "data-game": game.id }, heading, race, lessons);
  const update = onChange((/** @type {Shape.ListedGame} */ now) => {
    latest = now;
    put(heading, worded(now.words, now.date));
    fill();
  });
  return { node, update };
}
