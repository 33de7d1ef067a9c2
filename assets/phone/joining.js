// The pages before a game: the code, the faces, and the wait.

import { button, el, face, icon, sprite } from "./dom.js";

const ASKS_FOR_THE_CODE = ["code", "wrong-code", "closed", "sent-away", "locked", "full"];

function page(key, ...children) {
  return el("main", { class: "sheet", "data-key": key }, children);
}

function form(name, label, attributes, action, text, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    const field = event.target.elements[name];
    if (field.value.trim()) submit(field.value.trim());
    field.value = "";
  };
  return el(
    "form",
    { onsubmit },
    el("label", { for: name }, label),
    el("input", { id: name, name, autocomplete: "off", spellcheck: "false", ...attributes }),
    el("button", { type: "submit", class: "primary", "data-action": action }, text),
  );
}

export function doorPage(app) {
  const { texts, door } = app;
  const field = { autocapitalize: "characters", maxlength: 12, class: "code" };
  return page(
    "door",
    sprite(door === "code" || door === "connecting" ? "icon" : "fox-asleep", "", { class: "mascot" }),
    el("h1", {}, "Fox Games"),
    el("p", { role: "status" }, texts[`door.${door}`]),
    ASKS_FOR_THE_CODE.includes(door) && form("code", texts.code, field, "enter", texts.enter, app.enter),
    door === "replaced" && button("enter", () => app.enter(""), { class: "primary" }, texts["play-here"]),
  );
}

export function facesPage(app) {
  const { texts, view } = app;
  const sit = (player) => () => app.send({ type: "sit", player: player.key });
  const faces = view.faces.map((player) =>
    button(
      "sit",
      sit(player),
      { disabled: !player.is_free || !app.isOnline },
      face(player),
      el("bdi", {}, player.name),
    ),
  );
  const asGuest = (name) => app.send({ type: "sit-as-guest", name });
  const hasPlayers = view.players.length > 0;
  return page(
    "faces",
    el("h1", {}, texts[hasPlayers ? "who-else" : "who"]),
    el("div", { class: "faces" }, faces),
    form("name", texts.name, { maxlength: 24 }, "sit-as-guest", texts["sit-down"], asGuest),
    hasPlayers
      ? button("back", () => app.open(null), {}, texts.back)
      : button("watch", () => app.open("watch"), {}, texts.watch),
  );
}

export function lobbyPage(app) {
  const { view } = app;
  return page(
    "lobby",
    view.players.length
      ? el("div", { class: "hello" }, view.players.map(face))
      : sprite("icon", "", { class: "mascot" }),
    el("h1", {}, view.greeting),
    el("p", {}, view.note),
    readyButton(app),
    cheers(app),
    ownPlayers(app),
  );
}

export function readyButton({ view, texts, send, isOnline }) {
  if (view.is_ready === null) return null;
  const toggle = () => send({ type: "ready", is_ready: !view.is_ready });
  const attributes = {
    class: view.is_ready ? "" : "primary",
    "aria-pressed": String(view.is_ready),
    disabled: !isOnline,
  };
  return button(
    "ready",
    toggle,
    attributes,
    view.is_ready && icon("check"),
    texts[view.is_ready ? "is-ready" : "ready"],
  );
}

export function cheers({ view, texts, send, isOnline }) {
  const one = (cheer) =>
    button(
      "cheer",
      () => send({ type: "cheer", cheer }),
      { disabled: !isOnline },
      sprite(cheer, texts[`cheer.${cheer}`]),
    );
  return (
    view.cheers.length > 0 &&
    el("div", { class: "cheers", role: "group", "aria-label": texts.cheers }, view.cheers.map(one))
  );
}

/** Who plays on this phone. */
export function ownPlayers(app) {
  const { view, texts } = app;
  const standUp = (player) =>
    button(
      "stand-up",
      () => app.send({ type: "stand-up", player: player.key }),
      {},
      icon("close"),
      player.stand_up,
    );
  return el(
    "div",
    { class: "list" },
    button(
      "add-player",
      () => app.open("faces"),
      {},
      icon("plus"),
      texts[view.players.length ? "add-player" : "sit-down"],
    ),
    view.players.map(standUp),
  );
}
