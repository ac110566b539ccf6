import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { editionOn } from "../../../languages/editions.ts";
import { useFullApp } from "../../platform/app.ts";

export function About(): VNode {
  const { text, dictionary, today } = useFullApp();
  const { number, lexicon } = editionOn(dictionary.editions, today.value);
  const [notices, setNotices] = useState("");
  useEffect(() => {
    dictionary.readText("notices").then(setNotices, () => setNotices(text.shell.notLoaded));
  }, []);
  return (
    <div class="stack">
      {text.panels.about.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p class="muted">{text.panels.edition(number, lexicon)}</p>
      <details>
        <summary>{text.panels.notices}</summary>
        <pre lang="en">{notices}</pre>
      </details>
    </div>
  );
}
