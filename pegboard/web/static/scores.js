// The scores, which stay in view.
import { $, entriesOf, html, put } from "./dom.js";

const SKUNKED = { skunk: "skunked!", double: "double skunked!" };

/** @typedef {Shape.BoardView["names"]} Names */

/** A long name is cut short, and the rest never is. @param {Shape.MatchJson} match @param {Names} names */
function standing(match, names) {
  const each = Object.values(match.points);
  const points = (match.winner ? each.sort((a, b) => b - a) : each).join("–");
  const words = match.winner
    ? [html("bdi", {}, names[match.winner]), html("span", {}, ` wins the match, ${points}`)]
    : html("span", {}, `Match to ${match.to}: ${points}`);
  return html("li", { class: "standing" }, words);
}

/** @param {Shape.StateJson} state @param {Names} names @param {Shape.Colour | null} crib */
export function showScores(state, names, crib) {
  const players = entriesOf(state.scores).map(([colour, score]) => {
    const note = (colour === crib && "crib") || (colour === state.winner && "wins!") || SKUNKED[state.skunks[colour]];
    return html("li", { class: colour }, html("bdi", {}, names[colour]), " ", html("b", {}, score), " ", note && html("small", {}, note));
  });
  put($("scores"), players, state.match && standing(state.match, names));
  $("scores").classList.toggle("three", players.length === 3);
  const pegs = entriesOf(state.scores).map(([colour, score]) => `${names[colour]} on ${score}, back peg ${state.back_pegs[colour]}`);
  $("track").setAttribute("aria-label", `The track to ${state.target}. ${pegs.join(". ")}.`);
}
