import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import notices from "../../../data/NOTICES.txt?raw";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { editionOn, language } from "../host/config.ts";
import { panelText as text } from "../messages/panels.ts";
import { today } from "../shell/today.ts";

export function About(): VNode {
  const { number, lexicon } = editionOn(today.value);
  const ownNotices = useSignal("");
  useEffect(() => {
    if (language.code === DEFAULT_LANGUAGE) return;
    host.languagePart<{ text: string }>(language.code, "notices").then(
      (part) => {
        ownNotices.value = part.text && `${part.text}\n\n`;
      },
      () => {},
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
        <pre lang="en">{ownNotices.value + notices}</pre>
      </details>
    </div>
  );
}
