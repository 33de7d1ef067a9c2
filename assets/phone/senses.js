// Sound, a buzz and a voice, where the browser allows them. It allows none before the first touch.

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

/** Only with a voice on the phone itself: another would send the words, and names, to its maker. */
export function say(text) {
  const language = document.documentElement.lang;
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find((each) => each.localService && each.lang.startsWith(language));
  if (!voice) return false;
  speechSynthesis.cancel();
  const sentence = new SpeechSynthesisUtterance(text);
  sentence.voice = voice;
  sentence.lang = voice.lang;
  speechSynthesis.speak(sentence);
  return true;
}

globalThis.speechSynthesis?.getVoices(); // The first call only starts the search for them.
