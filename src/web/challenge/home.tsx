/** Challenges on the home page: those that wait on a game's card, and the whole day to send. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { addDays } from "../../core/day.ts";
import type { Game, Puzzle } from "../../play/game.ts";
import { chosenSize, type Daily, type DailyId, idOf, kindOf } from "../../play/puzzle.ts";
import { readableSave } from "../../saves/collection.ts";
import { challengeText as text } from "../messages/challenge.ts";
import { printDay } from "../messages/locale.ts";
import { Icon } from "../shell/controls.tsx";
import { dailyParams, linkTo, route } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { store } from "../storage/store.ts";
import { scoreInBrief } from "./contest.ts";
import { loadDaily, useDailies } from "./dailies.ts";
import { challengedPuzzles, receive } from "./inbox.ts";
import { dayInAddress } from "./link.ts";
import { FLAG, Named, VerdictLine } from "./named.tsx";
import { rivalsAt } from "./rivals.ts";
import { ShareButton } from "./share-button.tsx";
import { useDayShareText } from "./share-text.ts";

export function CardChallenges({ game }: { game: Game }): VNode {
  const sent = dayInAddress().filter(({ id }) => id.game === game);
  useEffect(() => {
    for (const { id, code } of sent) void loadDaily(id).then((puzzle) => puzzle && receive(puzzle, code));
  }, [route.value]);

  // A friend in another time zone may be a day behind, and a link that was just opened may be of any day.
  const isRecent = (day: string): boolean => day >= addDays(today.value, -1) || day === sent[0]?.id.day;
  const ids = challengedPuzzles().flatMap(({ day, ...id }): DailyId[] =>
    id.game === game && day && isRecent(day) ? [{ ...kindOf(id), day }] : [],
  );
  return (
    <>
      {useDailies(ids).map((puzzle) => (
        <ChallengeLink key={puzzle.board} puzzle={puzzle} />
      ))}
    </>
  );
}

function ChallengeLink({ puzzle }: { puzzle: Puzzle }): VNode | null {
  const id = idOf(puzzle as Daily);
  const { result, moves = [] } = readableSave(store, puzzle) ?? {};
  const rivals = rivalsAt(puzzle, result, moves);
  const [best] = rivals;
  if (!best || (result && id.day < today.value)) return null;
  const size = chosenSize(id);
  const which = [
    id.day !== today.value && printDay(id.day, { day: "numeric", month: "short" }),
    size && `${size}×${size}`,
  ].filter(Boolean);
  return (
    <a class="challenge-link" href={linkTo(id.game, dailyParams(id))}>
      <Icon path={FLAG} />
      {result ? (
        <VerdictLine result={result} rivals={rivals} />
      ) : (
        <Named name={best.name} say={(name) => text.invitation(name, scoreInBrief(best.result))} />
      )}
      {which.length > 0 && <small>{which.join(" · ")}</small>}
    </a>
  );
}

export function ShareToday(): VNode | null {
  const shared = useDayShareText(today.value);
  return shared ? <ShareButton shared={shared} label={text.shareDay} /> : null;
}
