/** A player comes into a room by joining one, or by opening one as its leader. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Plan, type Room, RoomCodeSchema, RoomSchema } from "../../../protocol/rooms.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import type { Router } from "../../platform/router.ts";
import { Refused } from "../../platform/server.ts";
import { Button, Icon } from "../../ui/controls.tsx";
import { PLACE_ICONS } from "../../ui/places.tsx";
import { MenuButton, TopBar } from "../../ui/top-bar.tsx";
import { JoinForm, PlanForm, Switch } from "./forms.tsx";
import { lastRooms, rememberRoom } from "./remembered.ts";

export function showRoom(router: Router, code?: string): void {
  router.show({ query: router.queryOf({ code }) });
}

export function PlainBar(): VNode {
  const { text } = useApp();
  return (
    <TopBar title={text.places.names.room}>
      <MenuButton />
    </TopBar>
  );
}

interface EntranceProps {
  readonly code: string;
  /** An invited player's code came in a link, so only a nickname is wanted. */
  readonly invited?: boolean;
  readonly made?: string;
  /** The player has just lost their place in the room with this code. */
  readonly lost?: string;
}

export function Entrance({ code, invited, made, lost }: EntranceProps): VNode {
  const { text, store, dictionary, server, router } = useFullApp();
  const last = invited ? [] : lastRooms(store).filter((room) => room.code !== lost);
  /** A puzzle that was just made goes to the class that is waiting for it, unless the leader says otherwise. */
  const [ownRoom, setOwnRoom] = useState(made ? last.find(({ isLed }) => isLed)?.code : undefined);
  /** The form waits for the room's own plan, so as to keep the length of its rounds. */
  const [ownPlan, setOwnPlan] = useState<Room["next"]>();
  const [isAsking, setIsAsking] = useState(Boolean(ownRoom));
  useEffect(() => {
    if (!ownRoom) return;
    void server
      .ask("GET", `rooms/${ownRoom}`, { answer: RoomSchema })
      .then(
        ({ next }) => setOwnPlan(next),
        // Sending the form deals with a room that has gone, and tells of a lost network.
        () => {},
      )
      .then(() => setIsAsking(false));
  }, []);
  const [friendlyNames, setFriendlyNames] = useState(false);
  const open = async (seconds: number, plan?: Plan): Promise<void> => {
    if (ownRoom) {
      try {
        await server.ask("POST", `rooms/${ownRoom}`, { body: { seconds, next: plan } });
        return showRoom(router, ownRoom);
      } catch (error) {
        // A room that has gone since gives way to a new one.
        if (!(error instanceof Refused && error.status === 404)) throw error;
        rememberRoom(store, ownRoom);
      }
    }
    // A made puzzle names its own language.
    const body = { ...plan, friendlyNames, language: plan?.made ? undefined : dictionary.language.code };
    showRoom(router, (await server.ask("POST", "rooms", { body, answer: RoomCodeSchema })).code);
  };
  return (
    <>
      <PlainBar />
      <main class="entrance">
        <div class="stack centred pitch">
          <Icon path={PLACE_ICONS.room} />
          {lost ? (
            <p class="caution" role="alert">
              {text.rooms.noLongerIn}
            </p>
          ) : (
            <p>{text.rooms.pitch}</p>
          )}
          {!made &&
            last.map(({ code: room }) => (
              <Button key={room} label={text.rooms.backTo(room)} onPress={() => showRoom(router, room)} />
            ))}
        </div>
        {!made && (
          <section class="way-in stack" aria-labelledby="join-title">
            <h2 id="join-title">{invited ? text.rooms.joinRoom(code) : text.rooms.joinTitle}</h2>
            <JoinForm code={code} asksCode={!invited} onJoined={(room) => showRoom(router, room.code)} />
            <p class="muted">{text.rooms.whatIsShown}</p>
          </section>
        )}
        {invited ? (
          <Button label={text.rooms.otherRoom} class="quiet" onPress={() => showRoom(router)} />
        ) : (
          <section class="way-in stack" aria-labelledby="open-title">
            <h2 id="open-title">{text.rooms.openTitle}</h2>
            {isAsking ? (
              <p class="muted">{text.shell.loading}</p>
            ) : (
              <PlanForm
                submit={ownRoom ? text.rooms.playIn(ownRoom) : text.rooms.open}
                from={ownPlan}
                made={made}
                onSubmit={open}
              >
                {!ownRoom && (
                  <Switch
                    label={text.rooms.friendlyNames}
                    note={text.rooms.friendlyNote}
                    isOn={friendlyNames}
                    onSwitch={setFriendlyNames}
                  />
                )}
              </PlanForm>
            )}
            {ownRoom && (
              <Button label={text.rooms.newRoomInstead} class="quiet" onPress={() => setOwnRoom(undefined)} />
            )}
          </section>
        )}
      </main>
    </>
  );
}
