/** Fresh boards, and the way back to those begun lately. */
import type { VNode } from "preact";
import { GAMES, recordOf } from "../../play/game.ts";
import { kindOf, kindTitle } from "../../play/puzzle.ts";
import { practiceGames } from "../../saves/collection.ts";
import { resultInBrief, Stars } from "../charts/charts.tsx";
import { LevelChoice } from "../cheatle/level-choice.tsx";
import { editionWith } from "../host/config.ts";
import { recentMade } from "../made/recent.ts";
import { cheatleText } from "../messages/cheatle.ts";
import { panelText as text } from "../messages/panels.ts";
import { placeText } from "../messages/places.ts";
import { shellText } from "../messages/shell.ts";
import { openPanel } from "../shell/activity.ts";
import { Icon } from "../shell/controls.tsx";
import { PLACE_ICONS } from "../shell/places.tsx";
import { linkTo } from "../shell/route.ts";
import { wasDealt } from "../storage/dealt.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

export function Practice(): VNode {
  const recent = practiceGames(store).filter(({ id }) => editionWith(id.lexicon));
  const made = recentMade();
  return (
    <div class="stack">
      <h3>{cheatleText.levelChoice}</h3>
      <LevelChoice level={settings.value.level} onChoose={(level) => changeSettings({ level })} />
      <div class="menu">
        {GAMES.map((game) => (
          <a key={game} data-game={game} href={linkTo(game, { practice: 1 })}>
            <Icon path={PLACE_ICONS[game]} />
            <span>{text.newBoard(recordOf({ game }).title)}</span>
          </a>
        ))}
        <button type="button" onClick={() => openPanel("ownBoard")}>
          <Icon path={PLACE_ICONS.ownBoard} />
          <span>{placeText.names.ownBoard}</span>
        </button>
        <a href={linkTo("make")}>
          <Icon path={PLACE_ICONS.make} />
          <span>{placeText.names.make}</span>
        </a>
      </div>
      <h3>{text.recent}</h3>
      {recent.length + made.length === 0 && <p class="muted">{text.noRecent}</p>}
      <ul class="recent">
        {made.map(({ title, code }) => (
          <li key={code} data-game="cheatle">
            <a href={linkTo("cheatle", { made: code })}>
              <Icon path={PLACE_ICONS.make} />
              <span>
                <b dir="auto">{title}</b> <small>{shellText.madeBoard}</small>
              </span>
            </a>
          </li>
        ))}
        {recent.map(({ id, save: { result } }) => (
          <li key={id.game + id.board} data-game={id.game}>
            <a href={linkTo(id.game, { board: id.board })}>
              <Icon path={PLACE_ICONS[id.game]} />
              <span>
                <b>{kindTitle(kindOf(id))}</b> <small translate={false}>{`${id.board.split("/")[0]}…`}</small>{" "}
                {!wasDealt(id) && <small>{shellText.ownBoard}</small>}
              </span>
              {result && <Stars result={result} />}
              <small>{result ? resultInBrief(result) : placeText.inProgress}</small>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
