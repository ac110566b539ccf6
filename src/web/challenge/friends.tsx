/** The ending's Friends tab: who won, the games side by side, and a reply. */
import "./friends.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { host } from "#host";
import type { Result } from "../../play/game.ts";
import { challengeOf } from "../../protocol/challenge.ts";
import { challengeText as text } from "../messages/challenge.ts";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { bestFirst, type Entrant, judge, placeOf, scoreInBrief } from "./contest.ts";
import { NameField, PasteField } from "./fields.tsx";
import { Named, VerdictLine } from "./named.tsx";
import { ShareButton } from "./share-button.tsx";
import { SideBySide } from "./side-by-side.tsx";

interface Props {
  readonly session: Session;
  /** Best first. */
  readonly rivals: readonly Entrant[];
  /** The player's own game, as it is shared. */
  readonly shared: string;
}

export function FriendsView({ session, rivals, shared }: Props): VNode {
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as Result;
  const mine = { ...challengeOf(result, progress.state.moves, ""), name: text.you };
  const chosen = useSignal(0);
  const rival = rivals[chosen.value] ?? rivals[0];
  const isKnown = (word: string): boolean => progress.revealed || wordsFound(progress).includes(word);
  return (
    <>
      {rival && (
        <>
          <h2 class="who-won">
            <VerdictLine result={result} rivals={rivals} />
          </h2>
          {rivals.length > 1 && (
            <ol class="ranking" aria-label={text.ranking}>
              {bestFirst([mine, ...rivals]).map((entrant) => (
                <li>
                  <button
                    type="button"
                    class="repeats"
                    disabled={entrant === mine}
                    aria-pressed={entrant === mine ? undefined : entrant === rival}
                    onClick={() => {
                      chosen.value = rivals.indexOf(entrant);
                    }}
                  >
                    <b>{placeOf(entrant.result, [mine, ...rivals])}</b>
                    <Named name={entrant.name} />
                    <small>{scoreInBrief(entrant.result)}</small>
                  </button>
                </li>
              ))}
            </ol>
          )}
          <SideBySide puzzle={puzzle} mine={mine} theirs={rival} isKnown={isKnown} />
          <NameField />
          <ShareButton
            shared={`${text.replies[judge(result, rival.result).outcome](rival.name)}\n${shared}`}
            label={text.reply}
            copyLabel={text.copyReply}
          />
        </>
      )}
      {!host.publicRoot && <PasteField puzzle={puzzle} rivals={rivals.length} />}
    </>
  );
}
