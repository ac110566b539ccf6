/** A player comes into a group by starting one, or by taking up an invitation. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type GroupName,
  GroupNameSchema,
  GroupSchema,
  type Invitation,
  InvitationSchema,
  MOST_GROUPS,
  MOST_MEMBERS,
} from "../../../protocol/groups.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Settings } from "../../platform/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { Field, keptIn } from "../../ui/field.tsx";
import { type Causes, causeOf, Form, useTask } from "../../ui/forms.tsx";
import { checkedName } from "../../ui/names.tsx";
import type { Outbox } from "../standings/outbox.ts";
import { useOutbox } from "../standings/posting.ts";
import { useGroups } from "./groups.ts";

export function groupCauses(text: Catalogue): Causes {
  return {
    "nickname-taken": text.groups.nicknameTaken,
    "group-full": text.groups.groupFull(MOST_MEMBERS),
    "too-many-groups": text.groups.tooManyGroups(MOST_GROUPS),
    403: text.groups.notOwner,
    404: text.groups.deadInvitation,
  };
}

/** Today's games may still be waiting to be sent, and should be in the table at once. */
function welcome(settings: Settings, outbox: Outbox, nickname: string): void {
  if (!settings.peek().name) settings.change({ name: nickname });
  void outbox.send();
}

export function StartGroup({ onStarted }: { onStarted(group: GroupName): void }): VNode {
  const { text, settings, server } = useFullApp();
  const outbox = useOutbox();
  const task = useTask();
  const [typedName, typedNickname] = [useSignal(""), useSignal(settings.peek().name)];
  const start = (): void => {
    const name = checkedName(text, task, "name", typedName.value);
    const nickname = name && checkedName(text, task, "nickname", typedNickname.value);
    if (!nickname) return;
    task.run(async () => {
      const group = await server.ask("POST", "groups", { body: { name, nickname }, answer: GroupSchema });
      welcome(settings, outbox, nickname);
      onStarted(group);
    }, groupCauses(text));
  };
  return (
    <Form task={task} submit={text.groups.start} onSubmit={start}>
      <Field label={text.groups.groupName} {...keptIn(typedName)} placeholder={text.groups.exampleGroup} />
      <Field label={text.groups.nickname} {...keptIn(typedNickname)} />
    </Form>
  );
}

/** An installed app cannot be reached by a link, so an invitation can be pasted. */
export function PasteInvitation({ onPasted }: { onPasted(invite: string): void }): VNode {
  const { text } = useFullApp();
  const [task, typed] = [useTask(), useSignal("")];
  const open = (): void => {
    const invite = /[0-9a-f]{32}/i.exec(typed.value)?.[0];
    if (invite) onPasted(invite);
    else task.fail(text.groups.notAnInvitation);
  };
  return (
    <details
      class="paste"
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
    >
      <summary>{text.groups.haveInvitation}</summary>
      <Form task={task} submit={text.groups.openInvitation} onSubmit={open}>
        <Field label={text.groups.pasteInvitation} {...keptIn(typed)} />
      </Form>
    </details>
  );
}

interface JoinProps {
  readonly invite: string;
  /** With no group, the player has turned away. */
  onDone(group?: GroupName): void;
}

export function JoinGroup({ invite, onDone }: JoinProps): VNode {
  const { text, settings, server } = useFullApp();
  const outbox = useOutbox();
  const task = useTask();
  const typed = useSignal(settings.peek().name);
  const [invitation, setInvitation] = useState<Invitation | string>();
  const path = `invites/${encodeURIComponent(invite)}`;
  const look = (): void =>
    void server.ask("GET", path, { answer: InvitationSchema }).then(
      (found) => {
        if (found.id) onDone({ id: found.id, name: found.name });
        else setInvitation(found);
      },
      (error: unknown) => setInvitation(causeOf(text, error, groupCauses(text))),
    );
  // A browser whose storage was emptied may find out only now that it is a member already.
  useEffect(look, [useGroups().list.value.length]);
  const join = (): void => {
    const nickname = checkedName(text, task, "nickname", typed.value);
    if (!nickname) return;
    task.run(async () => {
      const group = await server.ask("POST", path, { body: { nickname }, answer: GroupNameSchema });
      welcome(settings, outbox, nickname);
      onDone(group);
    }, groupCauses(text));
  };

  if (invitation === undefined) return <p class="waiting">{text.shell.loading}</p>;
  if (typeof invitation === "string") {
    return (
      <div class="stack centred welcome">
        <h2>{text.groups.cannotJoin}</h2>
        <p role="alert">{invitation}</p>
        {invitation !== text.groups.deadInvitation && (
          <Button label={text.groups.tryAgain} class="primary" onPress={look} />
        )}
        <Button label={text.groups.goOn} onPress={() => onDone()} />
      </div>
    );
  }
  return (
    <div class="stack welcome">
      <div class="stack centred">
        <p class="eyebrow">{text.groups.invitedTo}</p>
        <h2 translate={false} dir="auto">
          {invitation.name}
        </h2>
        <p>{text.groups.joinPitch(invitation.members)}</p>
      </div>
      <div class="panel">
        <Form task={task} submit={text.groups.join} onSubmit={join}>
          <Field label={text.groups.nickname} {...keptIn(typed)} />
        </Form>
      </div>
      <p class="muted">{text.groups.whatIsShown}</p>
    </div>
  );
}
