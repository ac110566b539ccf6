/** The two ways into a room: joining one, and hosting one. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Plan, type Room, RoomCodeSchema, RoomSchema } from "../../protocol/rooms.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { language } from "../host/config.ts";
import { placeText } from "../messages/places.ts";
import { roomText as text } from "../messages/room.ts";
import { shellText } from "../messages/shell.ts";
import { ask, Refused } from "../player/server.ts";
import { openPanel } from "../shell/activity.ts";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { PLACE_ICONS } from "../shell/places.tsx";
import { linkTo, queryOf, show } from "../shell/route.ts";
import { store } from "../storage/store.ts";
import { JoinForm, PlanForm } from "./forms.tsx";
import { RECENT_ROOM_KEY, recentRoom } from "./recent-room.ts";

/** The last rooms' codes, newest first, each with a star if this player hosts it. */
const ROOMS_KEY = `${KEY_PREFIX}room`;
const MOST_REMEMBERED = 2;
/** Longer than a lesson, but not so long that the home page offers yesterday's. */
const RECENT_MS = 2 * 3_600_000;

function lastRooms(): string[] {
  return store.get(ROOMS_KEY)?.match(/\w+\*?/g) ?? [];
}

export function isRemembered(code: string): boolean {
  return lastRooms().some((entry) => entry.startsWith(code));
}

/** So that a host or a player who has closed the tab can find the way back. With no role, it is forgotten. */
export function rememberRoom(code: string, role?: "host" | "player"): void {
  const others = lastRooms().filter((entry) => !entry.startsWith(code));
  const all = role ? [role === "host" ? `${code}*` : code, ...others] : others;
  store.set(ROOMS_KEY, all.slice(0, MOST_REMEMBERED).join(" "));
  if (role) store.set(RECENT_ROOM_KEY, `${code} ${Date.now() + RECENT_MS}`);
  else if (recentRoom() === code) store.remove(RECENT_ROOM_KEY);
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
  /** The code of a room that the player has just lost their place in. */
  readonly lost?: string;
}

export function Entrance({ code, invited, made, lost }: EntranceProps): VNode {
  const last = invited ? [] : lastRooms().filter((entry) => entry.replace("*", "") !== lost);
  /** A puzzle that was just made goes to the class that is waiting for it, unless the host says otherwise. */
  const ownRoom = useSignal(made ? last.find((entry) => entry.endsWith("*"))?.slice(0, -1) : undefined);
  /** The form waits for the room's own plan, so as to keep the length of its rounds. */
  const ownPlan = useSignal<Room["next"] | undefined>(undefined);
  const isAsking = useSignal(Boolean(ownRoom.value));
  useEffect(() => {
    if (!ownRoom.value) return;
    void ask("GET", `rooms/${ownRoom.value}`, { answer: RoomSchema })
      .then(
        ({ next }) => {
          ownPlan.value = next;
        },
        // Sending the form deals with a room that has gone, and tells of a lost network.
        () => {},
      )
      .then(() => {
        isAsking.value = false;
      });
  }, []);
  const open = async (plan: Plan): Promise<void> => {
    const own = ownRoom.value;
    if (own) {
      try {
        await ask("POST", `rooms/${own}`, { body: { next: plan } });
        return showRoom(own);
      } catch (error) {
        // A room that has gone since gives way to a new one.
        if (!(error instanceof Refused && error.status === 404)) throw error;
        rememberRoom(own);
      }
    }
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
          {lost ? (
            <p class="caution" role="alert">
              {text.noLongerIn}
            </p>
          ) : (
            <p>{text.pitch}</p>
          )}
          {!made &&
            last
              .map((entry) => entry.replace("*", ""))
              .map((room) => <Button key={room} label={text.backTo(room)} onPress={() => showRoom(room)} />)}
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
            {isAsking.value ? (
              <p class="muted">{shellText.loading}</p>
            ) : (
              <PlanForm
                submit={ownRoom.value ? text.playIn(ownRoom.value) : text.open}
                from={ownPlan.value}
                made={made}
                onSubmit={open}
              />
            )}
            {ownRoom.value && (
              <Button
                label={text.newRoomInstead}
                class="quiet"
                onPress={() => {
                  ownRoom.value = undefined;
                }}
              />
            )}
          </section>
        )}
      </main>
    </>
  );
}
