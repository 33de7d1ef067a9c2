// Fox Den: the race, the board with its risk, a big die, and a Stop far from it.

import { classes, colourOf, el, face, sprite, times } from "./dom.js";

// Which of a die's nine cells have a pip, by face.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FLICK_PIXELS = 30;
const PAUSE_MS = 450; // So that a double tap is one roll, and never the next player's.

let grabbedAt = null;
let rolledAt = -PAUSE_MS;

function die(number, className) {
  const cells = times(9, (cell) => el("i", { class: classes({ pip: PIPS[number].includes(cell) }) }));
  return el("span", { class: `die ${className}` }, cells);
}

function race(game) {
  const { stocks } = game.board;
  const length = Math.max(...stocks, ...game.board.dealt);
  const lane = (player, seat) =>
    el(
      "li",
      {
        class: classes({ mover: seat === game.mover && !game.result, own: player.is_own }),
        vars: { seat: colourOf(player), done: 1 - stocks[seat] / length },
      },
      face(player),
      el("bdi", {}, player.name),
      stocks[seat] === Math.min(...stocks) &&
        stocks[seat] < Math.max(...stocks) &&
        sprite("crown", "", { class: "crown" }),
      el("b", { role: "img", "aria-label": game.board.to_go[seat] }, sprite("fox"), stocks[seat]),
    );
  return el("ol", { class: `race of-${stocks.length}` }, game.seats.map(lane));
}

function numbers({ board }) {
  const column = ({ face: number, foxes, spaces, is_full, label }) =>
    el(
      "div",
      {
        role: "img",
        "aria-label": label,
        class: classes({ number: true, full: is_full, rolled: number === board.face }),
      },
      el(
        "div",
        { class: "spaces" },
        times(spaces, (space) => el("i", {}, space < foxes && sprite("fox"))),
      ),
      spaces === 0 && sprite("den-burrow"),
      die(number, is_full ? "red" : "green"),
    );
  return el(
    "section",
    { class: "board" },
    el("div", { class: "numbers" }, board.numbers.map(column)),
    el("p", {}, board.risk),
  );
}

export function denBoard(app, game, hand) {
  const { texts } = app;
  const roll = (event) => {
    if (!hand.choices.includes("roll") || event.timeStamp - rolledAt < PAUSE_MS) return;
    rolledAt = event.timeStamp;
    hand.act("roll");
  };
  const flick = {
    onclick: roll,
    onpointerdown: (event) => {
      grabbedAt = event;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointerup: (event) => {
      if (grabbedAt && Math.hypot(event.x - grabbedAt.x, event.y - grabbedAt.y) > FLICK_PIXELS) roll(event);
      grabbedAt = null;
    },
  };
  const isRolling = game.rolling || (app.sent === "roll" && !game.real_dice);
  const advised = (choice) =>
    classes({ advised: game.hint === choice || (game.doubted && game.doubted !== choice) });
  const label = (choice) => texts[game.doubted === choice ? `${choice}-anyway` : choice];
  const shown = die(isRolling ? 0 : (game.board.face ?? 6), isRolling ? "rolling" : "");
  const controls = game.is_seated && [
    hand.offer("roll", { ...flick, class: advised("roll") }, shown, el("span", {}, label("roll"))),
    hand.offer("stop", { class: advised("stop") }, sprite("den-stop"), el("span", {}, label("stop"))),
  ];
  return { score: race(game), board: numbers(game), controls };
}
