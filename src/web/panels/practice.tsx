/** Fresh boards, and the way back to those begun lately. */
import type { VNode } from "preact";
import { GAMES, recordOf } from "../../play/game.ts";
import { kindOf, kindTitle } from "../../play/puzzle.ts";
import { practiceGames } from "../../saves/collection.ts";
import { resultInBrief, Stars } from "../charts/charts.tsx";
import { editionOn } from "../host/config.ts";
import { panelText as text } from "../messages/panels.ts";
import { placeText } from "../messages/places.ts";
import { shellText } from "../messages/shell.ts";
import { openPanel } from "../shell/activity.ts";
import { Icon } from "../shell/controls.tsx";
import { PLACE_ICONS } from "../shell/places.tsx";
import { linkTo } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { wasDealt } from "../storage/dealt.ts";
import { store } from "../storage/store.ts";

export function Practice(): VNode {
  const { lexicon } = editionOn(today.value);
  const recent = practiceGames(store).filter(({ id }) => id.lexicon === lexicon);
  return (
    <div class="stack">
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
      </div>
      <h3>{text.recent}</h3>
      {recent.length === 0 && <p class="muted">{text.noRecent}</p>}
      <ul class="recent">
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
