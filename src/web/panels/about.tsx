import "./panels.css";
import type { VNode } from "preact";
import notices from "../../../data/NOTICES.txt?raw";
import { config } from "../host/config.ts";

export function About(): VNode {
  return (
    <div class="stack">
      <p>
        Wordgrid is two word games a day, with no account and no advertising. It is free software under the
        MIT licence.
      </p>
      <p>
        Any word from a large list counts, but a daily puzzle only ever needs words that most people know. The
        built-in words come from SCOWL by Kevin Atkinson, and their meanings from Princeton University's
        WordNet. The pages use Preact, Valibot and Workbox, all under the MIT licence.
      </p>
      <p class="muted">
        Edition {config.editions[0].number}, word list {config.editions[0].lexicon}
      </p>
      <details>
        <summary>Notices for the word lists</summary>
        <pre>{notices}</pre>
      </details>
    </div>
  );
}
