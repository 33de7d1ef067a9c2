// Sound and a buzz, where the browser allows them. It allows neither before the first touch.

const BUZZES = { turn: [90, 60, 90], refuse: [40], land: [20] };
const buffers = {};
let audio = null;

async function load(name) {
  const response = await fetch(`/sounds/${name}-1.wav`);
  buffers[name] = await audio.decodeAudioData(await response.arrayBuffer());
}

// An iPhone locks its sound again after each sleep, so every touch unlocks it.
addEventListener("pointerup", () => {
  audio ??= new AudioContext();
  audio.resume();
  for (const name of Object.keys(BUZZES)) {
    if (name in buffers) continue;
    buffers[name] = null;
    load(name).catch(() => delete buffers[name]);
  }
});

export function signal(name) {
  if (audio) navigator.vibrate?.(BUZZES[name]);
  if (buffers[name]) {
    const source = new AudioBufferSourceNode(audio, { buffer: buffers[name] });
    source.connect(audio.destination);
    source.start();
  }
}
