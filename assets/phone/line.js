// The connection to the big screen. It comes back by itself after a reload, a locked screen or a lost network.

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 5000; // A socket that a sleeping phone has left dead still says that it is open.
const RETRY_MS = 500;
const OPENING_MS = 1200; // Every second try gets twice as long, for a slow network.
const WAIT_MS = 2500; // After too many wrong codes, of anybody's.

/** Some browsers refuse storage. The token then lasts as long as the page. */
function stored(token) {
  try {
    if (token !== undefined) localStorage.setItem("token", token);
    return localStorage.getItem("token") ?? "";
  } catch {
    return token ?? "";
  }
}

export class Line {
  /** `hear` gets each message, and `{type: "lost"}` when the connection is. */
  constructor(hear) {
    this.hear = hear;
    this.token = stored();
    this.code = "";
    this.socket = null;
    this.isWanted = false;
    this.failures = 0;
    setInterval(() => this.send({ type: "ping" }), HEARTBEAT_MS);
    addEventListener("online", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  open(code = this.code) {
    this.drop();
    this.code = code;
    this.isWanted = true;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    const version = document.documentElement.dataset.version;
    socket.onopen = () => this.send({ type: "hello", version, token: this.token, code: this.code });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry(RETRY_MS);
    this.socket = socket;
    this.timer = setTimeout(() => this.retry(0), OPENING_MS * (1 + (this.failures % 2)));
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  receive(message) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(0), SILENCE_MS);
    this.failures = 0;
    if (message.type === "welcome") {
      this.token = stored(message.token);
      this.code = "";
    } else if (message.type === "goodbye") {
      this.part(message.reason);
    }
    if (message.type !== "pong") this.hear(message);
  }

  part(reason) {
    this.drop();
    this.isWanted = false;
    if (reason === "old-page") {
      location.reload();
    } else if (reason === "wait") {
      this.isWanted = true;
      this.timer = setTimeout(() => this.open(), WAIT_MS);
    } else if (reason !== "replaced") {
      this.token = stored("");
      this.code = "";
    }
  }

  refresh() {
    if (this.isWanted) this.open();
  }

  retry(delay) {
    this.drop();
    this.failures += 1;
    this.timer = setTimeout(() => this.open(), delay);
    this.hear({ type: "lost" });
  }

  drop() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
  }
}
