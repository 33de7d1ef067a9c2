// What both games share: whose turn it is, the tools, the coach, questions and the result.

import { denBoard } from "./den.js";
import { button, classes, el, face, icon, sprite } from "./dom.js";
import { hensBoard } from "./hens.js";
import { cheers, ownPlayers, readyButton } from "./joining.js";

const BOARDS = { den: denBoard, hens: hensBoard };

/** What the finger may do now, and the way to do it. */
function handOf(app) {
  const game = app.view.game;
  const isFree = app.isOnline && !app.sent;
  const choices = isFree ? game.choices : [];
  const requests = isFree ? game.requests : {};
  const act = (action) => {
    const seat = game.requests[action] ?? game.mover;
    app.send({ type: "act", game: game.id, seat, position: game.position, action });
    app.sent = action;
    if (app.sheet !== "watch") app.sheet = null;
    app.draw();
  };
  const offer = (action, attributes, ...children) => {
    const disabled = !(action in requests || choices.includes(action));
    return button(action, () => act(action), { disabled, ...attributes }, ...children);
  };
  return { choices, requests, act, offer };
}

/** The status as a voice reads it. */
export function wordsOf(game) {
  return `${game.title}${/[.!?]$/.test(game.title) ? "" : "."} ${game.text}`;
}

export function gamePage(app) {
  const { texts } = app;
  const game = app.view.game;
  const hand = handOf(app);
  const { board, controls, score } = BOARDS[game.name](app, game, hand);
  const isOver = game.result !== null;
  const sheet = sheetOf(app, game, hand);
  const speaker = { class: "speaker", "aria-label": texts.read };
  const status = el(
    "header",
    { class: classes({ status: true, warning: game.is_warning }) },
    isOver ? sprite(game.result.sprite) : face(game.seats[game.mover]),
    el("div", {}, el("h1", {}, game.title), el("p", {}, game.text)),
    button("read", () => app.readAloud(wordsOf(game)), speaker, icon("sound")),
  );
  const tools = el(
    "nav",
    { class: "tools" },
    game.tools.includes("undo") && hand.offer("undo", {}, icon("undo"), texts.undo),
    game.tools.includes("hint") && hand.offer("hint", {}, icon("hint"), texts.hint),
    !game.is_yours && cheers(app),
    app.view.players.length > 0
      ? button("menu", () => app.open("menu"), {}, icon("menu"), texts.menu)
      : button("add-player", () => app.open("faces"), {}, icon("plus"), texts["sit-down"]),
  );
  const below = el("div", { class: "controls" }, isOver ? readyButton(app) : controls);
  const main = el(
    "main",
    { class: `game ${game.name}`, inert: Boolean(sheet) },
    status,
    score,
    board,
    below,
    tools,
  );
  return el("div", { "data-key": game.id, class: "fill" }, main, sheet);
}

function sheetOf(app, game, hand) {
  const { texts } = app;
  const close = (text) => button("back", () => app.open(null), { class: "primary" }, text);
  if (game.question) {
    const answers = [
      hand.offer("decline", { class: "primary" }, texts.decline),
      hand.offer("agree", {}, texts.agree),
    ];
    return dialog(game.question, answers);
  }
  if (app.sheet === "resign" && "resign" in game.requests) {
    return dialog(texts["resign-really"], [
      close(texts.decline),
      hand.offer("resign", {}, icon("flag"), texts.resign),
    ]);
  }
  if (app.sheet !== "menu") return null;
  return dialog(texts.menu, [
    close(texts.back),
    "offer-draw" in game.requests && hand.offer("offer-draw", {}, icon("draw"), texts["offer-draw"]),
    "resign" in game.requests &&
      button("ask-resign", () => app.open("resign"), {}, icon("flag"), texts.resign),
    ownPlayers(app),
  ]);
}

function dialog(title, buttons) {
  const attributes = {
    class: "dialog list",
    role: "alertdialog",
    "aria-modal": "true",
    "aria-labelledby": "asked",
  };
  return el("div", { class: "veil" }, el("section", attributes, el("h2", { id: "asked" }, title), buttons));
}
