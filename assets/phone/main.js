// The page shows what the big screen sends, and sends back what is touched. It knows no rules.

import { patch } from "./dom.js";
import { gamePage, wordsOf } from "./game.js";
import { doorPage, facesPage, lobbyPage } from "./joining.js";
import { Line } from "./line.js";
import { say, signal } from "./senses.js";

const NOTICE_MS = 4500;

const app = {
  texts: {},
  view: null, // The latest from the big screen.
  door: "connecting", // Why there is none.
  isOnline: false,
  sheet: null, // What lies over the page: "menu", "faces" or "resign".
  sent: null, // The game and position that an intent is on its way for.
  send: (message) => line.send(message),
  enter: (code) => {
    app.door = "connecting";
    line.open(code);
    app.draw();
  },
  open: (sheet) => {
    app.sheet = sheet;
    app.draw();
  },
  readAloud: (words) => say(words) || notify(app.texts["no-voice"]),
  draw,
};
const line = new Line(hear);
let noticeTimer = null;

function draw() {
  const view = app.view;
  let page = doorPage;
  if (view) page = view.game ? gamePage : lobbyPage;
  if (view && (app.sheet === "faces" || (!view.players.length && app.sheet !== "watch"))) page = facesPage;
  document.body.classList.toggle("your-turn", Boolean(app.isOnline && view?.game?.is_yours));
  document.body.classList.toggle("offline", Boolean(view && !app.isOnline));
  document.body.dataset.offline = app.texts.reconnecting;
  patch(document.getElementById("page"), [page(app)]);
}

function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

function show(view) {
  const [before, now] = [app.view?.game, view.game];
  if (view.players.length > (app.view?.players.length ?? 0)) app.sheet = null;
  if (now?.is_yours && !(before?.is_yours && before.id === now.id && before.mover === now.mover)) {
    signal("turn");
  } else if (now && before?.rolling && !now.rolling) {
    signal("land");
  }
  if (before?.position !== now?.position) notify("");
  const words = now ? wordsOf(now) : view.note;
  const spoken = document.getElementById("spoken");
  if (spoken.textContent !== words) {
    spoken.textContent = words;
    if (now?.is_read_aloud && (now.is_yours || before?.is_yours || now.result) && !now.rolling) say(words);
  }
  app.view = view;
  app.sent = null;
  app.isOnline = true;
}

function hear(message) {
  if (message.type === "welcome") {
    history.replaceState(null, "", "/");
  } else if (message.type === "view") {
    show(message);
  } else if (message.type === "notice") {
    app.sent = null;
    notify(message.text);
    signal("refuse");
    if (app.view?.game?.is_read_aloud) say(message.text);
  } else if (message.type === "lost") {
    app.isOnline = false;
    if (app.door === "connecting") app.door = "no-answer";
  } else if (message.type === "goodbye") {
    app.view = null;
    app.door = message.reason;
  }
  draw();
}

function knock() {
  const code = decodeURIComponent(location.hash.slice(1));
  if (code || line.token) {
    app.enter(code);
  } else {
    app.door = "code";
    draw();
  }
}

const response = await fetch("/texts.json");
app.texts = await response.json();
document.documentElement.lang = app.texts.language;
addEventListener("hashchange", knock);
knock();
