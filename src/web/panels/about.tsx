import type { VNode } from "preact";
import notices from "../../../data/NOTICES.txt?raw";
import { editionOn } from "../host/config.ts";
import { panelText as text } from "../messages/panels.ts";
import { today } from "../shell/today.ts";

export function About(): VNode {
  const { number, lexicon } = editionOn(today.value);
  return (
    <div class="stack">
      {text.about.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p class="muted">{text.edition(number, lexicon)}</p>
      <details>
        <summary>{text.notices}</summary>
        <pre>{notices}</pre>
      </details>
    </div>
  );
}
