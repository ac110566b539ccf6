/** The two ways into a group: starting one, and taking up an invitation. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import {
  type GroupName,
  GroupNameSchema,
  GroupSchema,
  type Invitation,
  InvitationSchema,
  MOST_GROUPS,
  MOST_MEMBERS,
} from "../../protocol/groups.ts";
import { LONGEST_GROUP_NAME, LONGEST_NICKNAME, nameFault, tidyName } from "../../protocol/names.ts";
import { challengeText } from "../messages/challenge.ts";
import { friendsText as text } from "../messages/friends.ts";
import { shellText } from "../messages/shell.ts";
import { type Causes, causeOf, Form, type Task, useTask } from "../player/forms.tsx";
import { ask } from "../player/server.ts";
import { Button } from "../shell/controls.tsx";
import { Field, keptIn } from "../shell/field.tsx";
import { outbox } from "../shell/outbox.ts";
import { changeSettings, settings } from "../storage/settings.ts";

export const groupCauses = (): Causes => ({
  "nickname-taken": text.nicknameTaken,
  "group-full": text.groupFull(MOST_MEMBERS),
  "too-many-groups": text.tooManyGroups(MOST_GROUPS),
  403: text.notOwner,
  404: text.deadInvitation,
});

/** Gives a name tidied, or nothing after saying what is wrong with it. */
export function checked(task: Task, kind: "nickname" | "name", typed: string): string | undefined {
  const [name, longest] = [tidyName(typed), kind === "name" ? LONGEST_GROUP_NAME : LONGEST_NICKNAME];
  const fault = nameFault(name, longest);
  if (fault) task.fail(name ? challengeText.nameFaults[fault](longest) : text.missing[kind]);
  return fault ? undefined : name;
}

/** Today's games may still be waiting to be sent, and should be in the table at once. */
function welcome(nickname: string): void {
  if (!settings.peek().name) changeSettings({ name: nickname });
  void outbox.send();
}

export function StartGroup({ onStarted }: { onStarted(group: GroupName): void }): VNode {
  const task = useTask();
  const [typedName, typedNickname] = [useSignal(""), useSignal(settings.peek().name)];
  const start = (): void => {
    const name = checked(task, "name", typedName.value);
    const nickname = name && checked(task, "nickname", typedNickname.value);
    if (!nickname) return;
    task.run(async () => {
      const group = await ask("POST", "groups", { body: { name, nickname }, answer: GroupSchema });
      welcome(nickname);
      onStarted(group);
    }, groupCauses());
  };
  return (
    <Form task={task} submit={text.start} onSubmit={start}>
      <Field label={text.groupName} {...keptIn(typedName)} placeholder={text.exampleGroup} />
      <Field label={text.nickname} {...keptIn(typedNickname)} />
    </Form>
  );
}

/** An installed app cannot be reached by a link, so it can be pasted. */
export function PasteInvitation({ onPasted }: { onPasted(invite: string): void }): VNode {
  const [task, typed] = [useTask(), useSignal("")];
  const open = (): void => {
    const invite = /[0-9a-f]{32}/i.exec(typed.value)?.[0];
    if (invite) onPasted(invite);
    else task.fail(text.notAnInvitation);
  };
  return (
    <details
      class="paste"
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
    >
      <summary>{text.haveInvitation}</summary>
      <Form task={task} submit={text.openInvitation} onSubmit={open}>
        <Field label={text.pasteInvitation} {...keptIn(typed)} />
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
  const task = useTask();
  const typed = useSignal(settings.peek().name);
  const invitation = useSignal<Invitation | string | undefined>(undefined);
  const path = `invites/${encodeURIComponent(invite)}`;
  const look = (): void =>
    void ask("GET", path, { answer: InvitationSchema }).then(
      (found) => {
        if (found.id) onDone({ id: found.id, name: found.name });
        else invitation.value = found;
      },
      (error: unknown) => {
        invitation.value = causeOf(error, groupCauses());
      },
    );
  useEffect(look, []);
  const join = (): void => {
    const nickname = checked(task, "nickname", typed.value);
    if (!nickname) return;
    task.run(async () => {
      const group = await ask("POST", path, { body: { nickname }, answer: GroupNameSchema });
      welcome(nickname);
      onDone(group);
    }, groupCauses());
  };

  const found = invitation.value;
  if (found === undefined) return <p class="waiting">{shellText.loading}</p>;
  if (typeof found === "string") {
    return (
      <div class="stack centred welcome">
        <h2>{text.cannotJoin}</h2>
        <p role="alert">{found}</p>
        {found !== text.deadInvitation && <Button label={text.tryAgain} class="primary" onPress={look} />}
        <Button label={text.goOn} onPress={() => onDone()} />
      </div>
    );
  }
  return (
    <div class="stack welcome">
      <div class="stack centred">
        <p class="eyebrow">{text.invitedTo}</p>
        <h2 translate={false} dir="auto">
          {found.name}
        </h2>
        <p>{text.joinPitch(found.members)}</p>
      </div>
      <div class="panel">
        <Form task={task} submit={text.join} onSubmit={join}>
          <Field label={text.nickname} {...keptIn(typed)} />
        </Form>
      </div>
      <p class="muted">{text.whatIsShown}</p>
    </div>
  );
}
