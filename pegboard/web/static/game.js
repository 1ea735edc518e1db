// Players' names, and starting a game or a match.
import { send } from "./daemon.js";
import { $, html, onChange, onSubmit } from "./dom.js";

const form = $("new-game").elements;
let state;

async function run(line) {
  const reply = await send(line);
  $("game-reply").textContent = reply.text;
  $("game-reply").classList.toggle("refused", !reply.ok);
  return reply.ok;
}

const drawNames = onChange(({ colours, chosen }) =>
  $("name-fields").replaceChildren(
    ...colours.map((colour) =>
      html("input", {
        name: colour, class: colour, value: chosen[colour] ?? "", placeholder: colour,
        maxlength: 24, autocomplete: "off", "aria-label": `Name for ${colour}`,
      }),
    ),
  ),
);

const drawOptions = onChange((options) => {
  for (const [name, value] of Object.entries(options)) form[name].value = value;
});

const matchGoingOn = () => (state.match && !state.match.winner ? state.match.to : "");

export function updateGame(board) {
  state = board.state;
  drawNames({ colours: Object.keys(board.names), chosen: board.chosen });
  drawOptions({ target: state.target, players: state.players, claims: state.claims, match: matchGoingOn() });
  $("end-match").hidden = !state.match;
}

export function setUpGame() {
  onSubmit($("names"), async () => {
    const changed = [...$("name-fields").children].filter((field) => field.value !== field.defaultValue);
    for (const line of changed.map((field) => `name ${field.name} ${JSON.stringify(field.value)}`)) {
      if (!(await run(line))) return;
    }
  });
  onSubmit($("new-game"), async () => {
    const underWay = !state.winner && Object.values(state.scores).some(Boolean);
    if (underWay && !confirm("Leave this game and start a new one?")) return;
    const options = `to ${form.target.value} players ${form.players.value} claims ${form.claims.value}`;
    const [wanted, goingOn] = [Number(form.match.value), Number(matchGoingOn())];
    const started = await run(wanted && wanted !== goingOn ? `match ${wanted} ${options}` : `new ${options}`);
    if (started && goingOn && !wanted) await run("match 0");
  });
  for (const button of $("game").querySelectorAll("[data-command]")) {
    button.addEventListener("click", () => run(button.dataset.command));
  }
}
