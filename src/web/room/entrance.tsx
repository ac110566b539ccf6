/** The two ways into a room: joining one, and hosting one. */
import type { VNode } from "preact";
import { type Plan, RoomCodeSchema } from "../../protocol/rooms.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { language } from "../host/config.ts";
import { placeText } from "../messages/places.ts";
import { roomText as text } from "../messages/room.ts";
import { shellText } from "../messages/shell.ts";
import { ask } from "../player/server.ts";
import { openPanel } from "../shell/activity.ts";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { PLACE_ICONS } from "../shell/places.tsx";
import { linkTo, queryOf, show } from "../shell/route.ts";
import { store } from "../storage/store.ts";
import { JoinForm, PlanForm } from "./forms.tsx";

const LAST_ROOM_KEY = `${KEY_PREFIX}room`;

/** So that a host or a player who has closed the tab can find the way back. */
export function rememberRoom(code: string, isIn: boolean): void {
  if (isIn) store.set(LAST_ROOM_KEY, code);
  else if (store.get(LAST_ROOM_KEY) === code) store.remove(LAST_ROOM_KEY);
}

export function showRoom(code?: string): void {
  show({ query: queryOf({ code }) });
}

export function PlainBar(): VNode {
  return (
    <header class="bar">
      <a class="icon-button" href={linkTo("home")} aria-label={shellText.home}>
        <Icon path={ICONS.back} />
      </a>
      <h1>{placeText.names.room}</h1>
      <Button icon={ICONS.menu} label={shellText.menu} onPress={() => openPanel("menu")} />
    </header>
  );
}

interface EntranceProps {
  readonly code: string;
  /** Whether the code came in a link, so that only a nickname is wanted. */
  readonly invited?: boolean;
  readonly made?: string;
  readonly note?: string | undefined;
}

export function Entrance({ code, invited, made, note }: EntranceProps): VNode {
  const last = invited ? undefined : store.get(LAST_ROOM_KEY);
  const open = async (plan: Plan): Promise<void> => {
    // A made puzzle names its own language.
    const body = { ...plan, language: plan.made ? undefined : language.code };
    showRoom((await ask("POST", "rooms", { body, answer: RoomCodeSchema })).code);
  };
  return (
    <>
      <PlainBar />
      <main class="entrance">
        <div class="stack centred pitch">
          <Icon path={PLACE_ICONS.room} />
          {note ? (
            <p class="caution" role="alert">
              {note}
            </p>
          ) : (
            <p>{text.pitch}</p>
          )}
          {last && <Button label={text.backTo(last)} onPress={() => showRoom(last)} />}
        </div>
        {!made && (
          <section class="way-in stack" aria-labelledby="join-title">
            <h2 id="join-title">{invited ? text.joinRoom(code) : text.joinTitle}</h2>
            <JoinForm code={code} asksCode={!invited} onJoined={(room) => showRoom(room.code)} />
            <p class="muted">{text.whatIsShown}</p>
          </section>
        )}
        {invited ? (
          <Button label={text.otherRoom} class="quiet" onPress={() => showRoom()} />
        ) : (
          <section class="way-in stack" aria-labelledby="host-title">
            <h2 id="host-title">{text.hostTitle}</h2>
            <PlanForm submit={text.open} made={made} onSubmit={open} />
          </section>
        )}
      </main>
    </>
  );
}
