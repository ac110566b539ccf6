/** The Friends page: the player's groups, or the way into a first one. */
import "../game/game.css";
import "./page.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GroupName } from "../../protocol/groups.ts";
import { PLAYER_KEY } from "../../saves/store.ts";
import { Named } from "../challenge/named.tsx";
import { friendsText as text } from "../messages/friends.ts";
import { placeText } from "../messages/places.ts";
import { shellText } from "../messages/shell.ts";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { loadFonts, loadTheRest } from "../shell/later.ts";
import { PLACE_ICONS, PlaceBar } from "../shell/places.tsx";
import { linkTo, route, show } from "../shell/route.ts";
import { store } from "../storage/store.ts";
import { GroupView } from "./group.tsx";
import { groups, LOST_GROUP_KEY, putFirst, refreshGroups } from "./groups.ts";
import { JoinGroup, PasteInvitation, StartGroup } from "./join.tsx";

export function FriendsPage(): VNode {
  const adding = useSignal(false);
  const pasted = useSignal("");
  useEffect(() => {
    loadFonts();
    loadTheRest();
    if (store.get(PLAYER_KEY)) refreshGroups().catch(() => {});
  }, []);
  const lostGroup = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    store.version.value;
    const name = store.get(LOST_GROUP_KEY);
    if (name === undefined) return;
    lostGroup.value = name;
    store.remove(LOST_GROUP_KEY);
  });
  // A link that differs only after its `#` changes the route without loading the page again.
  route.value;
  // A chat app may have taken a full stop or a bracket for part of the link.
  const invite = pasted.value || (/^#\w+/.exec(location.hash)?.[0].slice(1) ?? "");
  const [current] = groups.value;

  const enter = (group?: GroupName): void => {
    if (group) putFirst(group);
    [adding.value, pasted.value] = [false, ""];
    if (group) lostGroup.value = undefined;
    show({ query: "" });
  };
  const ways = (
    <>
      <StartGroup onStarted={enter} />
      <PasteInvitation
        onPasted={(found) => {
          [adding.value, pasted.value] = [false, found];
        }}
      />
    </>
  );

  return (
    <>
      <header class="bar">
        <a class="icon-button" href={linkTo("home")} aria-label={shellText.home}>
          <Icon path={ICONS.back} />
        </a>
        <h1>{placeText.names.friends}</h1>
        {current && !invite && (
          <Button
            label={text.newGroup}
            class="quiet"
            onPress={() => {
              adding.value = true;
            }}
          />
        )}
      </header>
      <main class="friends">
        {lostGroup.value && !invite && (
          <p class="caution" role="status">
            <Named name={lostGroup.value} say={text.noLongerIn} />
          </p>
        )}
        {invite && <JoinGroup key={invite} invite={invite} onDone={enter} />}
        {!invite && groups.value.length > 1 && <GroupPicker />}
        {!invite && current && <GroupView key={current.id} group={current} />}
        {!invite && !current && (
          <div class="stack welcome">
            <div class="stack centred">
              <Icon path={PLACE_ICONS.friends} />
              <h2>{text.pitchTitle}</h2>
              <p>{text.pitch}</p>
            </div>
            <div class="panel stack">{ways}</div>
            <p class="muted">{text.whatIsShown}</p>
          </div>
        )}
      </main>
      <PlaceBar />
      {adding.value && (
        <Dialog title={text.newGroup} onClose={() => enter()}>
          {ways}
        </Dialog>
      )}
    </>
  );
}

/** By name, so that choosing one does not shuffle them. */
function GroupPicker(): VNode {
  const all = groups.value.toSorted((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  return (
    <nav class="group-picker" aria-label={text.yourGroups}>
      {all.map((group) => (
        <button
          key={group.id}
          type="button"
          class="repeats"
          translate={false}
          dir="auto"
          aria-current={group === groups.value[0] ? "true" : undefined}
          onClick={() => putFirst(group)}
        >
          {group.name}
        </button>
      ))}
    </nav>
  );
}
