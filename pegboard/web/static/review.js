// After a game against the board: how much was the cards, and which choices cost most.
import { chip, withSuitSigns } from "./cards.js";
import { html, table } from "./dom.js";
import { percent, signed } from "./learn-position.js";

const SLIGHT = 0.05; // points: too few to show with one decimal

/** @param {Shape.Review} review */
export function luckAndSkill({ cards, choices, miscounts }) {
  const rest = miscounts ? `, the choices ${signed(choices)} and miscounts ${signed(miscounts, 0)}` : `, and the choices ${signed(choices)}`;
  return `The cards were worth ${signed(cards)} points to you in all${rest}.`;
}

/** By the measure that hints use, and then in points. @param {Shape.ReviewedChoice} choice */
function price({ chance, best_chance, chance_cost, match_point_cost, cost }) {
  const chances = `${percent(chance)} instead of ${percent(best_chance)}`;
  const points = cost < SLIGHT ? "no points" : `${cost.toFixed(1)} points`;
  if (match_point_cost) {
    const wins = chance_cost ? `Your chance of winning was ${chances}.` : "";
    return [html("b", {}, `${match_point_cost.toFixed(match_point_cost < 0.01 ? 3 : 2)} match points`), ` and ${points}, on average. ${wins}`];
  }
  if (chance_cost <= 0) return `${points} on average, but left your chance of winning at ${percent(chance)}.`;
  return [html("b", {}, percent(chance_cost)), ` in chance of winning (${chances}), and ${points} on average.`];
}

/** @param {Shape.ReviewedChoice} choice */
function costlyChoice(choice) {
  const { deal, kind, held, pile, own_crib, scores, chosen, best, cause } = choice;
  const did =
    kind === "throw"
      ? ["threw ", chosen.map(chip), ` to ${own_crib ? "your" : "their"} crib`]
      : [pile.length ? "laid " : "led ", chosen.map(chip), pile.length > 0 && [" on ", pile.map(chip)]];
  return html(
    "li",
    {},
    [`Deal ${deal}, at ${scores.join("–")}. From `, held.map(chip), " you ", did, ", which cost ", price(choice)],
    html("small", {}, "Best was ", best.map(chip), ". ", cause && [`Your ${kind}: `, withSuitSigns(cause)]),
  );
}

/** @param {Shape.PastGame} game @param {Shape.Review} review */
export function reviewed(game, review) {
  const { margin, head_start, cards, miscounts, red_cost, board_cost, costliest } = review;
  const parts = [
    ...(head_start ? [["The head start", signed(head_start)]] : []),
    ["The cards", signed(cards)],
    ["Your choices", signed(-red_cost)],
    [`${game.names.blue}’s choices`, signed(board_cost)],
    ["Your miscounts", signed(miscounts)],
    [html("b", {}, "The margin"), html("b", {}, signed(margin))],
  ];
  return html(
    "div",
    { class: "review" },
    html("h3", {}, "The cards or the choices?"),
    html("p", {}, `You ${margin > 0 ? "won" : "lost"} by ${Math.abs(margin)}.`),
    table(["Total for the game", "Points for you"], parts),
    html("small", {}, "A choice costs what it gives up, on average, beside the expert’s. The cards are all the rest."),
    html("h3", {}, "What cost most"),
    costliest.length ? html("ol", {}, costliest.map(costlyChoice)) : html("p", {}, "Nothing. Each throw and card was as good as the expert’s, or all but."),
  );
}
