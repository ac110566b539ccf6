/** The Friends page shows the player's groups, or the way into a first one. */
import "./page.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GroupName } from "../../../protocol/groups.ts";
import { PLAYER_KEY } from "../../../saves/store.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button, Icon } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Named } from "../../ui/names.tsx";
import { PLACE_ICONS, PlaceBar } from "../../ui/places.tsx";
import { TopBar } from "../../ui/top-bar.tsx";
import { GroupView } from "./group.tsx";
import { LOST_GROUP_KEY, useGroups } from "./groups.ts";
import { JoinGroup, PasteInvitation, StartGroup } from "./join.tsx";

export function FriendsPage(): VNode {
  const { text, store, router } = useFullApp();
  const groups = useGroups();
  const adding = useSignal(false);
  const pasted = useSignal("");
  useEffect(() => {
    if (store.get(PLAYER_KEY)) groups.refreshList().catch(() => {});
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
  router.route.value;
  // A chat app may have taken a full stop or a bracket for part of the link.
  const invite = pasted.value || (/^#\w+/.exec(location.hash)?.[0].slice(1) ?? "");
  const [current] = groups.list.value;

  const enter = (group?: GroupName): void => {
    if (group) groups.putFirst(group);
    [adding.value, pasted.value] = [false, ""];
    if (group) lostGroup.value = undefined;
    router.show({ query: "" });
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
      <TopBar title={text.places.names.friends}>
        {current && !invite && (
          <Button
            label={text.groups.newGroup}
            class="quiet"
            onPress={() => {
              adding.value = true;
            }}
          />
        )}
      </TopBar>
      <main class="friends">
        {lostGroup.value && !invite && (
          <p class="caution" role="status">
            <Named name={lostGroup.value} say={text.groups.noLongerIn} />
          </p>
        )}
        {invite && <JoinGroup key={invite} invite={invite} onDone={enter} />}
        {!invite && groups.list.value.length > 1 && <GroupPicker />}
        {!invite && current && <GroupView key={current.id} group={current} />}
        {!invite && !current && (
          <div class="stack welcome">
            <div class="stack centred">
              <Icon path={PLACE_ICONS.friends} />
              <h2>{text.groups.pitchTitle}</h2>
              <p>{text.groups.pitch}</p>
            </div>
            <div class="panel stack">{ways}</div>
            <p class="muted">{text.groups.whatIsShown}</p>
          </div>
        )}
      </main>
      <PlaceBar />
      {adding.value && (
        <Dialog title={text.groups.newGroup} onClose={() => enter()}>
          {ways}
        </Dialog>
      )}
    </>
  );
}

/** The groups are in order of name, so that choosing one does not shuffle them. */
function GroupPicker(): VNode {
  const { text } = useFullApp();
  const groups = useGroups();
  const all = groups.list.value.toSorted((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  return (
    <nav class="group-picker" aria-label={text.groups.yourGroups}>
      {all.map((group) => (
        <button
          key={group.id}
          type="button"
          class="repeats"
          translate={false}
          dir="auto"
          aria-current={group === groups.list.value[0] ? "true" : undefined}
          onClick={() => groups.putFirst(group)}
        >
          {group.name}
        </button>
      ))}
    </nav>
  );
}
