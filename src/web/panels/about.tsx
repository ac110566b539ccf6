import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { editionOn } from "../../languages/editions.ts";
import { editions } from "../host/config.ts";
import { readText } from "../host/language-files.ts";
import { panelText as text } from "../messages/panels.ts";
import { shellText } from "../messages/shell.ts";
import { today } from "../shell/today.ts";

export function About(): VNode {
  const { number, lexicon } = editionOn(editions, today.value);
  const notices = useSignal("");
  useEffect(() => {
    readText("notices").then(
      (all) => {
        notices.value = all;
      },
      () => {
        notices.value = shellText.notLoaded;
      },
    );
  }, []);
  return (
    <div class="stack">
      {text.about.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p class="muted">{text.edition(number, lexicon)}</p>
      <details>
        <summary>{text.notices}</summary>
        <pre lang="en">{notices.value}</pre>
      </details>
    </div>
  );
}
