// Fox and Hens: the board from one's own side. It is handed the legal moves, and asks why any other is not.

import { button, classes, colourOf, el, face, icon, sprite, times } from "./dom.js";

const FILES = "abcdefg";
const DRAG_PIXELS = 10;

let entry = { key: "", path: [] }; // The chosen piece's circle, and each hop so far.
let drag = null;

const circlesOf = (move) => move.match(/[a-g][1-7]/g) ?? [];
const begins = (path, start) => start.every((circle, index) => path[index] === circle);

class Yard {
  constructor(app, game, hand) {
    Object.assign(this, { app, game, hand, board: game.board });
    this.choices = game.doubted ? [] : hand.choices;
    this.travels = this.choices.filter((move) => circlesOf(move).length > 1);
    const key = `${game.id} ${game.position}`;
    if (entry.key !== key) entry = { key, path: [] };
  }

  get inChain() {
    return entry.path.length > 1;
  }

  /** The legal move that ends where the piece stands. */
  get move() {
    return this.travels.find((move) => circlesOf(move).join() === entry.path.join());
  }

  get onward() {
    const { path } = entry;
    return this.travels
      .map(circlesOf)
      .filter((way) => path.length && way.length > path.length && begins(way, path));
  }

  get targets() {
    const returns = this.choices.filter((move) => move[0] === "@").flatMap(circlesOf);
    return [...returns, ...this.onward.map((way) => way[entry.path.length])];
  }

  canMove(circle) {
    return this.travels.some((move) => move.startsWith(circle)) || this.choices.includes(`^${circle}`);
  }

  /** The hop that leads to a circle, or else every longer chain that does. */
  waysTo(circle) {
    if (this.targets.includes(circle)) return [[...entry.path, circle]];
    const reaching = this.onward.map((way) =>
      way.slice(0, way.indexOf(circle, entry.path.length) + 1).join(),
    );
    return [...new Set(reaching)].filter(Boolean).map((way) => way.split(","));
  }

  touch(circle) {
    const single = [`^${circle}`, `@${circle}`].find((move) => this.choices.includes(move));
    const ways = this.waysTo(circle);
    if (single) {
      this.make(single);
    } else if (circle === entry.path.at(-1)) {
      if (!this.inChain) entry.path = [];
    } else if (ways.length === 1) {
      entry.path = ways[0];
      if (this.move && !this.targets.length) this.make(this.move);
    } else if (!this.inChain && this.canMove(circle)) {
      entry.path = [circle];
    } else {
      this.askWhy(circle);
    }
    this.app.draw();
  }

  make(move) {
    entry.path = [];
    this.hand.act(move);
  }

  askWhy(circle) {
    this.app.send({ type: "ask-why", game: this.game.id, places: entry.path.join(" "), place: circle });
  }

  /** Who stands where, with the move that is being entered, is on its way, or is doubted by the coach. */
  get pieces() {
    const pieces = Object.fromEntries(this.board.circles.map(({ name, piece }) => [name, piece]));
    const made = circlesOf(this.app.sent ?? this.game.doubted ?? "");
    const path = made.length > 1 ? made : entry.path;
    path.slice(1).forEach((landing, hop) => {
      const [from, to] = [this.place(path[hop]), this.place(landing)];
      const over = Object.keys(pieces).find((name) =>
        this.place(name).every((at, axis) => 2 * at === from[axis] + to[axis]),
      );
      [pieces[landing], pieces[path[hop]]] = [pieces[path[hop]], null];
      if (over) pieces[over] = null;
    });
    return pieces;
  }

  /** Column and row. The foxes' player sees the board from the other side. */
  place(circle) {
    const [file, rank] = [FILES.indexOf(circle[0]), Number(circle[1]) - 1];
    return this.game.own_seat === 1 ? [6 - file, rank] : [file, 6 - rank];
  }

  points(circles) {
    return circles.map((circle) => this.place(circle).map((at) => at + 0.5)).join(" ");
  }

  pointerHandlers(name) {
    const release = () => {
      drag?.piece?.style.removeProperty("translate");
      const moved = drag?.hasMoved;
      drag = null;
      return moved;
    };
    return {
      // A key or a screen reader makes a click with no pointer.
      onclick: (event) => event.detail === 0 && !event.pointerType && this.touch(name),
      onpointerdown: (event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag = { x: event.x, y: event.y, piece: event.currentTarget.querySelector("img"), hasMoved: false };
      },
      onpointermove: (event) => {
        if (!drag?.piece) return;
        const [across, down] = [event.x - drag.x, event.y - drag.y];
        if (!drag.hasMoved && Math.hypot(across, down) > DRAG_PIXELS) {
          drag.hasMoved = true;
          if (!this.inChain)
            entry.path = this.canMove(name) && !this.choices.includes(`^${name}`) ? [name] : [];
          this.app.draw();
        }
        if (drag.hasMoved) drag.piece.style.translate = `${across}px ${down}px`;
      },
      onpointerup: (event) => {
        if (!drag) return;
        const under = document.elementFromPoint(event.x, event.y)?.closest("[data-circle]")?.dataset.circle;
        if (!release() || entry.path.at(-1) !== name) {
          this.touch(name);
        } else if (under && under !== name) {
          if (this.waysTo(under).length === 1) this.touch(under);
          else this.askWhy(under);
        }
      },
      onpointercancel: release,
    };
  }

  circle({ name, is_home, is_at_fault, label }, piece) {
    const [column, row] = this.place(name);
    const isTarget = this.targets.includes(name);
    const isChosen = name === entry.path.at(-1);
    let picture = piece;
    if (piece === "hen" && is_home) picture = "hen-home";
    if (piece === "hen" && this.game.dangers.includes(name)) picture = "hen-danger";
    if (piece === "fox" && is_at_fault) picture = "fox-guilty";
    const marked = this.game.marks.includes(name);
    const state = { home: is_home, target: isTarget, chosen: isChosen, fault: is_at_fault, marked };
    const attributes = {
      type: "button",
      "data-circle": name,
      "aria-label": isTarget ? `${label} ${this.app.texts.target}` : label,
      "aria-pressed": String(isChosen),
      class: classes({ ...state, movable: !entry.path.length && this.canMove(name) }),
      disabled: !this.choices.length,
      vars: { column: column + 1, row: row + 1 },
      ...(this.choices.length ? this.pointerHandlers(name) : {}),
    };
    return el("button", attributes, picture && sprite(picture));
  }

  lines(className, ...lines) {
    const drawn = lines.map(([kind, circles]) =>
      el("polyline", { class: kind, points: this.points(circles) }),
    );
    return el("svg", { viewBox: "0 0 7 7", class: className, "aria-hidden": "true" }, drawn);
  }

  /** A hint's line ends in a ring, which a kidnap or a return has alone. */
  mark(kind, move) {
    const circles = circlesOf(move ?? "");
    return circles.length
      ? [
          [kind, circles],
          [`${kind} end`, [circles.at(-1), circles.at(-1)]],
        ]
      : [];
  }
}

function tally(game, seat) {
  const { count, goal, picture, label } = game.board.tallies[seat];
  const player = game.seats[seat];
  const marks = times(goal, (index) => el("i", {}, index < count && sprite(picture)));
  return el(
    "li",
    { class: classes({ mover: seat === game.mover && !game.result }), vars: { seat: colourOf(player) } },
    face(player),
    el(
      "div",
      {},
      el("bdi", {}, player.name),
      el("div", { class: "marks", role: "img", "aria-label": label }, marks),
    ),
    seat === 1 && game.board.caged
      ? sprite("fox-caged", game.board.caged, { class: "side" })
      : sprite(["hen", "fox"][seat], "", { class: "side" }),
  );
}

export function hensBoard(app, game, hand) {
  const { texts } = app;
  const yard = new Yard(app, game, hand);
  const pieces = yard.pieces;
  const board = el(
    "div",
    { class: "yard", role: "group", "aria-label": texts.board },
    yard.lines(
      "below",
      ...game.board.paths.map((path) => ["path", path]),
      ...yard.mark("last", game.last_move),
    ),
    game.board.circles.map((circle) => yard.circle(circle, pieces[circle.name])),
    yard.lines(
      "above",
      ...yard.mark("hint", game.hint),
      ...game.line.slice(1, 2).flatMap((move) => yard.mark("threat", move)),
    ),
  );
  const takeBack = () => {
    entry.path.pop();
    app.draw();
  };
  let controls = [];
  if (game.doubted) {
    const anyway = button(
      "anyway",
      () => hand.act(game.doubted),
      { disabled: !hand.choices.length },
      texts.anyway,
    );
    controls = [hand.offer("think-again", { class: "primary" }, texts["think-again"]), anyway];
  } else if (yard.inChain) {
    controls = [
      button("take-back", takeBack, {}, icon("undo"), texts["take-back"]),
      yard.move && button("end-chain", () => yard.make(yard.move), {}, icon("check"), texts["end-chain"]),
    ];
  }
  const score = el("ol", { class: "tallies" }, tally(game, 0), tally(game, 1));
  return { score, board: el("section", { class: "board" }, board), controls };
}
