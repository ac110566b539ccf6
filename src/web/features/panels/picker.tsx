/** A picker chooses the game and size that a panel is about, starting from the page's own. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES, type Game, recordOf } from "../../../play/game.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";

interface Picked {
  readonly game: Game;
  /** The size is missing when the player has chosen all sizes, or the game has only one. */
  readonly size: number | undefined;
  readonly picker: VNode;
}

const EVERY_SIZE = 0;

export function usePicker(hasSizes: boolean, first?: Game): Picked {
  const { text, router } = useFullApp();
  const { page } = router.route.value;
  const [game, setGame] = useState<Game>(first ?? GAMES.find((name) => name === page) ?? GAMES[0]);
  const [size, setSize] = useState(EVERY_SIZE);
  const offered = hasSizes ? recordOf({ game }).sizes : undefined;
  const picker = (
    <div class="picker">
      <Choice
        label={text.panels.game}
        options={GAMES}
        value={game}
        nameOf={(name) => recordOf({ game: name }).title}
        onChoose={setGame}
      />
      {offered && (
        <Choice
          label={text.panels.size}
          options={[EVERY_SIZE, ...offered]}
          value={size}
          nameOf={(option) => (option === EVERY_SIZE ? text.panels.allSizes : `${option}`)}
          onChoose={setSize}
        />
      )}
    </div>
  );
  return { game, size: (offered && size) || undefined, picker };
}
