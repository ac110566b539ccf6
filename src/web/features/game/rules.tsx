/** Each game's rules are folded away under its lesson. */
import type { VNode } from "preact";
import { useFullApp } from "../../platform/app.ts";

export function AllRules({ rules }: { rules: readonly string[] }): VNode {
  const { text, dictionary } = useFullApp();
  // Only a Latin letter has a plain one to stand for it.
  const marked = dictionary.capitals(dictionary.language.alphabet).match(/(?![A-Z])\p{Script=Latin}/gu) ?? [];
  return (
    <details>
      <summary>{text.lessons.allRules}</summary>
      <ul class="stack">
        {rules.map((rule) => (
          <li>{rule}</li>
        ))}
        {marked.length > 0 && <li>{text.lessons.otherLetters(marked.join(", "))}</li>}
      </ul>
    </details>
  );
}
