/** The ending's Friends tab says who won, shows the games side by side, and offers a reply. */
import "./comparison.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../play/game.ts";
import { challengeOf } from "../../../protocol/challenge.ts";
import { useFullApp } from "../../platform/app.ts";
import { showable } from "../../platform/obscene.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { Named } from "../../ui/names.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { bestFirst, type Entrant, placeOf, scoreInBrief } from "./contest.ts";
import { NameField, PasteField } from "./fields.tsx";
import { withReply } from "./share-text.ts";
import { SideBySide } from "./side-by-side.tsx";
import { VerdictLine } from "./verdict.tsx";

interface Props {
  readonly session: Session;
  /** The best rival is first. */
  readonly rivals: readonly Entrant[];
  /** This is the player's own game as text to share. */
  readonly shared: string;
}

export function Comparison({ session, rivals, shared }: Props): VNode {
  const { site, text, dictionary } = useFullApp();
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as Result;
  const mine = { ...challengeOf(result, progress.state.moves, ""), name: text.challenges.you };
  const [chosen, setChosen] = useState(0);
  const rival = rivals[chosen] ?? rivals[0];
  const found = wordsFound(progress);
  const isKnown = progress.revealed
    ? showable(dictionary, puzzle, found)
    : (word: string) => found.includes(word);
  return (
    <>
      {rival && (
        <>
          <h2 class="who-won">
            <VerdictLine result={result} rivals={rivals} />
          </h2>
          {rivals.length > 1 && (
            <ol class="ranking" aria-label={text.challenges.ranking}>
              {bestFirst([mine, ...rivals]).map((entrant) => (
                <li>
                  <button
                    type="button"
                    class="repeats"
                    disabled={entrant === mine}
                    aria-pressed={entrant === mine ? undefined : entrant === rival}
                    onClick={() => setChosen(rivals.indexOf(entrant))}
                  >
                    <b>{placeOf(entrant.result, [mine, ...rivals])}</b>
                    <Named name={entrant.name} />
                    <small>{scoreInBrief(text, entrant.result)}</small>
                  </button>
                </li>
              ))}
            </ol>
          )}
          <SideBySide puzzle={puzzle} mine={mine} theirs={rival} isKnown={isKnown} />
          <NameField />
          <ShareButton
            shared={withReply(text, shared, result, rival)}
            label={text.challenges.reply}
            copyLabel={text.challenges.copyReply}
          />
        </>
      )}
      {!site.publicRoot && <PasteField puzzle={puzzle} rivals={rivals.length} />}
    </>
  );
}
