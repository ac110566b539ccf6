/** The practice panel offers fresh boards, and the way back to those begun lately. */

import type { ComponentChildren, VNode } from "preact";
import { SIZES } from "../../../griddle/puzzle.ts";
import type { Game } from "../../../play/game.ts";
import { kindOf } from "../../../play/puzzle.ts";
import { practiceGames } from "../../../saves/collection.ts";
import { kindName, NAMES } from "../../messages/names.ts";
import { useFullApp } from "../../platform/app.ts";
import { resultInBrief, Stars } from "../../ui/charts.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/controls.tsx";
import { PLACE_ICONS } from "../../ui/places.tsx";
import { LevelChoice } from "../cheatle/level-choice.tsx";
import { recentMade } from "../made-puzzles/recent.ts";
import { wasDealt } from "../puzzles/dealt.ts";

export function Practice(): VNode {
  const { text, store, settings, dictionary, router, activity } = useFullApp();
  const recent = practiceGames(store).filter(({ id }) => dictionary.editionWith(id.lexicon));
  const made = recentMade(store);
  return (
    <div class="stack">
      <NewBoard game="cheatle" label={text.panels.levelChoice}>
        <LevelChoice level={settings.value.level} onChoose={(level) => settings.change({ level })} />
      </NewBoard>
      <NewBoard game="griddle" label={text.panels.size}>
        <Choice
          label={text.panels.size}
          options={SIZES}
          value={settings.value.size}
          onChoose={(size) => settings.change({ size })}
        />
      </NewBoard>
      <button type="button" class="button quiet with-icon" onClick={() => activity.openPanel("ownBoard")}>
        <Icon path={PLACE_ICONS.ownBoard} />
        <span>{text.places.names.ownBoard}</span>
      </button>
      <h3>{text.panels.recent}</h3>
      {recent.length + made.length === 0 && <p class="muted">{text.panels.noRecent}</p>}
      <ul class="recent">
        {made.map(({ title, code }) => (
          <li key={code} data-game="cheatle">
            <a href={router.linkTo("cheatle", { made: code })}>
              <Icon path={PLACE_ICONS.make} />
              <span>
                <b dir="auto">{title}</b> <small>{text.shell.madeBoard}</small>
              </span>
            </a>
          </li>
        ))}
        {recent.map(({ id, save: { result } }) => (
          <li key={id.game + id.board} data-game={id.game}>
            <a href={router.linkTo(id.game, { board: id.board })}>
              <Icon path={PLACE_ICONS[id.game]} />
              <span>
                <b>{kindName(kindOf(id))}</b>{" "}
                <small {...dictionary.wordProps}>{`${id.board.split("/")[0]}…`}</small>{" "}
                {!wasDealt(store, id) && <small>{text.shell.ownBoard}</small>}
              </span>
              {result && <Stars result={result} />}
              <small>{result ? resultInBrief(text, result) : text.places.inProgress}</small>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The children are the game's one choice, which `label` names. */
function NewBoard({
  game,
  label,
  children,
}: {
  game: Game;
  label: string;
  children: ComponentChildren;
}): VNode {
  const { text, router } = useFullApp();
  return (
    <div class="new-board" data-game={game}>
      <small aria-hidden="true">{label}</small>
      {children}
      <a class="button primary" href={router.linkTo(game, { practice: 1 })}>
        {text.panels.newBoard(NAMES[game])}
      </a>
    </div>
  );
}
