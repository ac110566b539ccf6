/** The privacy note tells only what is true of this site, which may have a server, another origin's, or none. */
import "../../ui/field.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerIdSchema } from "../../../protocol/sync.ts";
import { PLAYER_KEY } from "../../../saves/store.ts";
import { useFullApp } from "../../platform/app.ts";
import { useSync } from "../sync/sync.ts";

export function Privacy(): VNode {
  const { site, text } = useFullApp();
  const { cookie } = useSync();
  const words = text.panels.privacy;
  const { apiRoot } = site;
  const { log } = site.config;
  const paragraphs = apiRoot
    ? [
        words.stored(new URL(apiRoot).host, text.panels.posting),
        words.shared,
        cookie.isPossible ? words.cookie : words.noCookie,
        words.addresses,
        log === undefined ? words.mayLog : log ? words.log : words.noLog,
        words.erasing(text.places.names.settings, text.sync.undoings.deleteFromServer.action),
      ]
    : [words.onlyHere, words.noCookie, ...(location.protocol === "file:" ? [] : [words.fileServer])];
  return (
    <section class="stack">
      <h3>{words.title}</h3>
      {paragraphs.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      {apiRoot && <PlayerId />}
    </section>
  );
}

/** Only the server knows the id of a player with several devices. A browser that has no secret is not given one for this. */
function PlayerId(): VNode | false {
  const { text, store, server } = useFullApp();
  const words = text.panels.privacy;
  const [id, setId] = useState("");
  const [note, setNote] = useState(store.get(PLAYER_KEY) ? "" : words.nothingStored);
  useEffect(() => {
    if (note) return;
    server.ask("GET", "me/id", { answer: PlayerIdSchema }).then(
      (player) => (player.id ? setId(player.id) : setNote(words.nothingStored)),
      () => setNote(words.idOutOfReach),
    );
  }, []);
  if (note) return <p>{note}</p>;
  return (
    id !== "" && (
      <label class="field player-id">
        <span>{words.askHost}</span>
        <input readOnly value={id} onFocus={(event) => event.currentTarget.select()} />
      </label>
    )
  );
}
