/** The home page shows the challenges that wait on a game's card, and offers the whole day to send. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { addDays } from "../../../core/day.ts";
import type { Game, Puzzle } from "../../../play/game.ts";
import { chosenSize, type Daily, type DailyId, idOf, kindOf } from "../../../play/puzzle.ts";
import { readableSave } from "../../../saves/collection.ts";
import { useFullApp } from "../../platform/app.ts";
import { dailyParams } from "../../platform/router.ts";
import { Icon } from "../../ui/controls.tsx";
import { Named } from "../../ui/names.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { loadDaily, useDailies } from "../puzzles/dailies.ts";
import { scoreInBrief } from "./contest.ts";
import { challengedPuzzles, receive } from "./inbox.ts";
import { dayInAddress } from "./link.ts";
import { rivalsAt } from "./rivals.ts";
import { useDayShareText } from "./share-text.ts";
import { FLAG, VerdictLine } from "./verdict.tsx";

export function CardChallenges({ game }: { game: Game }): VNode {
  const app = useFullApp();
  const { store, router, today } = app;
  const sent = dayInAddress().filter(({ id }) => id.game === game);
  useEffect(() => {
    for (const { id, code } of sent)
      void loadDaily(app, id).then((puzzle) => puzzle && receive(app, puzzle, code));
  }, [router.route.value]);

  // A friend in another time zone may be a day behind, and a link that was just opened may be of any day.
  const isRecent = (day: string): boolean => day >= addDays(today.value, -1) || day === sent[0]?.id.day;
  const ids = challengedPuzzles(store).flatMap(({ day, ...id }): DailyId[] =>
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
  const { text, store, router, today } = useFullApp();
  const id = idOf(puzzle as Daily);
  const { result, moves = [] } = readableSave(store, puzzle) ?? {};
  const rivals = rivalsAt(store, puzzle, result, moves);
  const [best] = rivals;
  if (!best || (result && id.day < today.value)) return null;
  const size = chosenSize(id);
  const which = [
    id.day !== today.value && text.printDay(id.day, { day: "numeric", month: "short" }),
    size && `${size}×${size}`,
  ].filter(Boolean);
  return (
    <a class="challenge-link" href={router.linkTo(id.game, dailyParams(id))}>
      <Icon path={FLAG} />
      {result ? (
        <VerdictLine result={result} rivals={rivals} />
      ) : (
        <Named
          name={best.name}
          say={(name) => text.challenges.invitation(name, scoreInBrief(text, best.result))}
        />
      )}
      {which.length > 0 && <small>{which.join(" · ")}</small>}
    </a>
  );
}

export function ShareToday(): VNode | null {
  const { text, today } = useFullApp();
  const shared = useDayShareText(today.value);
  return shared ? <ShareButton shared={shared} label={text.challenges.shareDay} /> : null;
}
