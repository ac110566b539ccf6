/** This view names the members who played a day in another language, whose results are in that language's tables. */
import type { VNode } from "preact";
import type { Day } from "../../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import type { GroupDay } from "../../../protocol/groups.ts";
import { useApp } from "../../platform/app.ts";
import { Names } from "./names.tsx";

export function PlayedElsewhere({ table, day }: { table: GroupDay; day: Day }): VNode {
  const { site, text, dictionary, router } = useApp();
  return (
    <>
      {site.config.languages.map((code) => {
        const members = table.members.filter(({ results }) =>
          results.some((result) => (result.language ?? DEFAULT_LANGUAGE) === code),
        );
        if (code === dictionary.language.code || members.length === 0) return null;
        return (
          <div key={code} class="left-out">
            <a class="button quiet" href={router.linkTo("friends", { lang: code, day })}>
              {text.places.puzzlesIn(text.languageName(code))}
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
