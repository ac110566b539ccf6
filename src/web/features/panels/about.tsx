import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { editionOn } from "../../../languages/editions.ts";
import { useFullApp } from "../../platform/app.ts";
import { Privacy } from "./privacy.tsx";

export function About(): VNode {
  const { site, text, dictionary, today } = useFullApp();
  const { number, lexicon } = editionOn(dictionary.editions, today.value);
  const [notices, setNotices] = useState("");
  useEffect(() => {
    dictionary.readText("notices").then(setNotices, () => setNotices(text.shell.notLoaded));
  }, []);
  return (
    <div class="stack">
      <p>{text.panels.whatItIs}</p>
      {site.config.contact && <Contact contact={site.config.contact} />}
      <Privacy />
      <h3>{text.panels.credits}</h3>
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

/** Only a plain email or web address becomes a link, so that no text of a host's can be a script. */
function Contact({ contact }: { contact: string }): VNode {
  const { text } = useFullApp();
  const address = /^(?:mailto:)?([^\s@:/?<>]+@[^\s@:/?<>]+)$/.exec(contact)?.[1];
  const href = address ? `mailto:${address}` : /^https?:\/\/\S+$/.exec(contact)?.[0];
  return (
    <p>
      <span>{text.panels.contact}</span>{" "}
      <bdi translate={false}>
        {href ? (
          <a href={href} target="_blank" rel="noreferrer">
            {address ?? contact}
          </a>
        ) : (
          contact
        )}
      </bdi>
    </p>
  );
}
