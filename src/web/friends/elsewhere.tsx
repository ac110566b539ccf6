/** The members who played a day in another language, whose results are in that language's tables. */
import type { VNode } from "preact";
import type { Day } from "../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import type { GroupDay } from "../../protocol/groups.ts";
import { config, language } from "../host/config.ts";
import { placeText } from "../messages/places.ts";
import { languageName } from "../shell/language-names.ts";
import { linkTo } from "../shell/route.ts";
import { Names } from "./names.tsx";

export function PlayedElsewhere({ table, day }: { table: GroupDay; day: Day }): VNode {
  return (
    <>
      {config.languages.map((code) => {
        const members = table.members.filter(({ results }) =>
          results.some((result) => (result.language ?? DEFAULT_LANGUAGE) === code),
        );
        if (code === language.code || members.length === 0) return null;
        return (
          <div key={code} class="left-out">
            <a class="button quiet" href={linkTo("friends", { lang: code, day })}>
              {placeText.puzzlesIn(languageName(code))}
            </a>
            <p class="muted">
              <Names members={members} />
            </p>
          </div>
        );
      })}
    </>
  );
}
