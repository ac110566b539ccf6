import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Day } from "../../core/day.ts";
import { SIZES } from "../../griddle/puzzle.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { chosenSize, type Kind, kindOf } from "../../play/puzzle.ts";
import type { History } from "../../saves/history.ts";
import type { Save } from "../../saves/save.ts";
import { Choice } from "../shell/choice.tsx";
import { route } from "../shell/route.ts";
import { settings } from "../storage/settings.ts";

/** The game and size that a panel is about, starting from the page's own, and the buttons that change them. */
export function useKind(withSizes: boolean = true): { kind: Kind; picker: VNode } {
  const { page } = route.value;
  const game = useSignal<Game>(page === "home" ? "cheatle" : page);
  const size = useSignal(settings.value.size);
  const picker = (
    <div class="picker">
      <Choice
        label="Game"
        options={GAMES}
        value={game.value}
        nameOf={(name) => recordOf({ game: name }).title}
        onChoose={(name) => {
          game.value = name;
        }}
      />
      {withSizes && game.value === "griddle" && (
        <Choice
          label="Size"
          options={SIZES}
          value={size.value}
          onChoose={(chosen) => {
            size.value = chosen;
          }}
        />
      )}
    </div>
  );
  return {
    kind: game.value === "cheatle" ? { game: "cheatle" } : { game: "griddle", size: size.value },
    picker,
  };
}

export function saveOfKind(history: History, kind: Kind, day: Day): Save | undefined {
  return history.on(day).find(({ id }) => chosenSize(kindOf(id)) === chosenSize(kind))?.save;
}
