/** A picker chooses the game and size that a panel is about, starting from the page's own, or from one that has been played. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES, type Game, recordOf } from "../../../play/game.ts";
import { NAMES } from "../../messages/names.ts";
import { useFullApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { Choice } from "../../ui/choice.tsx";

interface Picked {
  readonly game: Game;
  /** The size is missing when the player has chosen all sizes, or the game has only one. */
  readonly size: number | undefined;
  readonly picker: VNode;
}

const EVERY_SIZE = 0;

export function usePicker(hasSizes: boolean, first?: Game): Picked {
  const app = useFullApp();
  const { text, router } = app;
  const isPlayed = (name: Game): boolean => liveHistory(app, name).days().length > 0;
  const [game, setGame] = useState<Game>(
    () => first ?? GAMES.find((name) => name === router.route.value.page) ?? GAMES.find(isPlayed) ?? GAMES[0],
  );
  const [size, setSize] = useState(EVERY_SIZE);
  const offered = hasSizes ? recordOf({ game }).sizes : undefined;
  const picker = (
    <div class="picker">
      <Choice
        label={text.panels.game}
        options={GAMES}
        value={game}
        nameOf={(name) => NAMES[name]}
        onChoose={setGame}
      />
      {offered && (
        <Choice
          label={text.panels.size}
          options={[EVERY_SIZE, ...offered]}
          value={size}
          nameOf={(option) => (option === EVERY_SIZE ? text.panels.allSizes : `${option}×${option}`)}
          onChoose={setSize}
        />
      )}
    </div>
  );
  return { game, size: (offered && size) || undefined, picker };
}
