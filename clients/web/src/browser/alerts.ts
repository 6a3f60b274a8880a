// The tab's title and the sound, which tell a player who is looking elsewhere that it is their
// turn.
import { useEffect } from "preact/hooks";
import { muted } from "./storage";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Garrison` : "Garrison";
  }, [title]);
}

let audio: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()), { once: true });
}

/** Plays the first notes of a bugle call, unless muted. */
export function playTurnSound(): void {
  if (muted.value || !audio) return;
  void audio.resume();
  for (const [index, hertz] of [392, 523, 659].entries()) {
    const start = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.45);
  }
}
