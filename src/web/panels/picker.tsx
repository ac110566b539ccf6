/** The game and size that a panel is about, starting from the page's own, and the buttons that change them. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { panelText as text } from "../messages/panels.ts";
import { Choice } from "../shell/choice.tsx";
import { route } from "../shell/route.ts";
import { settings } from "../storage/settings.ts";

interface Picked {
  readonly game: Game;
  /** Nothing stands for every size. */
  readonly size: number | undefined;
  readonly picker: VNode;
}

const EVERY_SIZE = 0;

export function usePicker(sizes: "none" | "one" | "one or all", first?: Game): Picked {
  const { page } = route.value;
  const game = useSignal<Game>(first ?? GAMES.find((name) => name === page) ?? GAMES[0]);
  const size = useSignal(sizes === "one" ? settings.value.size : EVERY_SIZE);
  const offered = sizes === "none" ? undefined : recordOf({ game: game.value }).sizes;
  const picker = (
    <div class="picker">
      <Choice
        label={text.game}
        options={GAMES}
        value={game.value}
        nameOf={(name) => recordOf({ game: name }).title}
        onChoose={(name) => {
          game.value = name;
        }}
      />
      {offered && (
        <Choice
          label={text.size}
          options={sizes === "one" ? offered : [EVERY_SIZE, ...offered]}
          value={size.value}
          nameOf={(option) => (option === EVERY_SIZE ? text.allSizes : `${option}`)}
          onChoose={(chosen) => {
            size.value = chosen;
          }}
        />
      )}
    </div>
  );
  return { game: game.value, size: (offered && size.value) || undefined, picker };
}
