/** Only the home page shows this English, so a game does not load it. Its shape is the type of a translation. */
import type { Frozen } from "../formats.ts";

export const text = {
  home: {
    dateLine: (date: string, number: number): string => `${date} · No. ${number}`,
    /** The home page's two small boards have these letters, on which `home/emblem.tsx` draws words. */
    emblems: { cheatle: "FITANDELS", griddle: "BLSAEOWTN" },
    pitches: {
      cheatle: "Find the five best words on the dice in ten minutes.",
      griddle: "Find two words: one with the grid's commonest beginning, one with its rarest.",
    },
    finishYesterday: "Finish yesterday's",
    backToRoom: "Back to room",
    lastWeek: "Your last seven days",
    nextStreak: "Welcome back! Start a new streak",
  },
};

export type HomeText = Frozen<typeof text>;
