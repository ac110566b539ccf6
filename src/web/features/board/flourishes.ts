/** A note, a buzz and flying letters make a find feel like one. None of them is needed to play. */
import { prefersStillness } from "../../platform/activity.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
import type { Settings } from "../../platform/settings.ts";

export type Tone = "plain" | "good" | "great" | "bad" | "urgent";

/** Each tone has notes in hertz, which are played in turn, and a vibration in milliseconds. */
const SIGNALS: Partial<Record<Tone, { readonly notes: readonly number[]; readonly buzz: number[] }>> = {
  good: { notes: [587], buzz: [8] },
  great: { notes: [523, 659, 784, 1047], buzz: [15, 50, 30] },
  bad: { notes: [196], buzz: [] },
  urgent: { notes: [440, 440], buzz: [20, 80, 20] },
};
const NOTE_SECONDS = 0.09;
const FADE_SECONDS = 0.35;
const VOLUME = 0.06;
const FLIGHT_MS = 520;
const BETWEEN_LETTERS_MS = 45;

let audio: AudioContext | undefined;

/** A coarse word scores like any other, but gets no praise. Nor does any word, if the list is out of reach. */
export async function isCoarse(dictionary: Dictionary, word: string): Promise<boolean> {
  const coarse = await dictionary.readText("coarse").catch(() => undefined);
  return coarse?.includes(` ${word} `) ?? true;
}

export function signalTone(settings: Settings, tone: Tone): void {
  const { notes = [], buzz = [] } = SIGNALS[tone] ?? {};
  if (buzz.length > 0 && !prefersStillness()) navigator.vibrate?.(buzz);
  if (!settings.peek().sound || notes.length === 0) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + FADE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + FADE_SECONDS);
  }
}

/** Sends each of a word's letters from a box on the screen to its blank, which waits empty until it lands. */
export function flyLetters(from: readonly DOMRect[], findBlanks: () => Iterable<HTMLElement>): void {
  if (prefersStillness()) return;
  // By the next frame the slot has its letters.
  requestAnimationFrame(() => {
    for (const [place, blank] of [...findBlanks()].entries()) {
      const [start, end] = [from[place], blank.getBoundingClientRect()];
      if (!start || end.width === 0) continue;
      const letter = Object.assign(document.createElement("span"), {
        className: "flying",
        textContent: blank.textContent,
        ariaHidden: "true",
        translate: false,
      });
      (blank.closest("dialog") ?? document.body).append(letter);
      const at = ({ x, y, width, height }: DOMRect, scale: number): Keyframe => ({
        transform: `translate(${x + width / 2}px, ${y + height / 2}px) scale(${scale})`,
      });
      const delay = place * BETWEEN_LETTERS_MS;
      const [large, small] = [start.height / letter.offsetHeight, (1.2 * end.height) / letter.offsetHeight];
      const path = [at(start, 0.6 * large), { ...at(start, 0.85 * large), offset: 0.25 }, at(end, small)];
      const flight = letter.animate(path, {
        duration: FLIGHT_MS,
        delay,
        easing: "cubic-bezier(.5,0,.3,1)",
        fill: "both",
      });
      flight.onfinish = () => letter.remove();
      blank.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
      blank.animate({ scale: [1.5, 1] }, { duration: 200, delay: FLIGHT_MS + delay, easing: "ease-out" });
    }
  });
}
