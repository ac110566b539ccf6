/** Inviting people to a group, and running it. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { host } from "#host";
import type { GroupDay, Member } from "../../protocol/groups.ts";
import { Named } from "../challenge/named.tsx";
import { pagePath } from "../host/host.ts";
import { friendsText as text } from "../messages/friends.ts";
import { panelText } from "../messages/panels.ts";
import { Form, TaskProblem, useTask } from "../player/forms.tsx";
import { LinkToTake } from "../player/link-to-take.tsx";
import { QrCode } from "../player/qr-code.tsx";
import { ask } from "../player/server.ts";
import { Button } from "../shell/controls.tsx";
import { Confirm, Dialog } from "../shell/dialog.tsx";
import { Field, keptIn } from "../shell/field.tsx";
import { forgetGroup, putFirst, refreshTables } from "./groups.ts";
import { checked, groupCauses } from "./join.tsx";
import { MemberName } from "./names.tsx";

interface Props {
  readonly group: GroupDay;
  onClose(): void;
}

export function InviteLink({ group }: { group: GroupDay }): VNode {
  return <LinkToTake label={text.invitation} link={linkOf(group)} message={text.inviteMessage(group.name)} />;
}

function linkOf({ invite }: GroupDay): string {
  return `${host.publicRoot}${pagePath("friends")}#${invite}`;
}

export function InviteDialog({ group, onClose }: Props): VNode {
  return (
    <Dialog title={text.inviteTitle} onClose={onClose}>
      <div class="stack centred">
        <p>{text.anyoneCanJoin}</p>
        <InviteLink group={group} />
        <QrCode link={linkOf(group)} />
      </div>
    </Dialog>
  );
}

interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  act(): Promise<unknown>;
}

export function ManageDialog({ group, onClose }: Props): VNode {
  const { id, name, members } = group;
  const me = members.find(({ you }) => you) as Member;
  const task = useTask();
  const question = useSignal<Question | undefined>(undefined);
  const outcome = useSignal("");
  const asking = (next: Question) => (): void => {
    question.value = next;
  };
  const answer = ({ act }: Question, confirmed: boolean): void => {
    question.value = undefined;
    outcome.value = "";
    if (confirmed) task.run(() => act().finally(refreshTables), { ...groupCauses(), 404: text.gone });
  };
  const quit = (path: string) => async (): Promise<void> => {
    await ask("DELETE", path);
    forgetGroup(id);
  };
  const replaced = (): void => {
    outcome.value = text.invitationReplaced;
  };

  const heir = members.find((member) => member !== me);
  const leaving = {
    ...text.leaving,
    text: !heir ? text.leavingLast : me.owner ? text.leavingOwner(heir.nickname) : text.leaving.text,
    act: quit(`groups/${id}/members/${me.id}`),
  };
  const removing = (member: Member): Question => ({
    ...text.removing(member.nickname),
    act: () => ask("DELETE", `groups/${id}/members/${member.id}`).then(replaced),
  });
  const asked = question.value;
  return (
    <Dialog title={text.groupSettings} onClose={onClose}>
      {me.owner && (
        <Rename
          kind="name"
          now={name}
          send={(typed) =>
            ask("POST", `groups/${id}`, { body: { name: typed } }).then(() => putFirst({ id, name: typed }))
          }
        />
      )}
      <Rename
        kind="nickname"
        now={me.nickname}
        send={(nickname) => ask("POST", `invites/${group.invite}`, { body: { nickname } })}
      />
      <h3>{text.members(members.length)}</h3>
      <ul class="member-list erasing">
        {members.map((member) => (
          <li key={member.id}>
            <span>
              <MemberName member={member} /> {member.owner && <span class="tag">{text.owner}</span>}
            </span>
            {me.owner && member !== me && (
              <button type="button" class="button quiet" onClick={asking(removing(member))}>
                <span aria-hidden="true">{text.remove}</span>
                <span class="unseen">
                  <Named name={member.nickname} say={text.removeMember} />
                </span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <TaskProblem task={task} />
      {outcome.value && <p role="status">{outcome.value}</p>}
      <div class="choices erasing">
        {me.owner && (
          <Button
            label={text.replaceInvitation}
            onPress={asking({
              ...text.replacing,
              act: () => ask("POST", `groups/${id}/invite`).then(replaced),
            })}
          />
        )}
        <Button label={text.leave} onPress={asking(leaving)} />
        {me.owner && (
          <Button
            label={text.deleteGroup}
            onPress={asking({ ...text.deleting, act: quit(`groups/${id}`) })}
          />
        )}
        {asked && (
          <Confirm
            title={asked.title}
            text={asked.text}
            yes={asked.yes}
            no={panelText.cancel}
            onAnswer={(confirmed) => answer(asked, confirmed)}
          />
        )}
      </div>
    </Dialog>
  );
}

interface RenameProps {
  readonly kind: "name" | "nickname";
  readonly now: string;
  send(name: string): Promise<unknown>;
}

function Rename({ kind, now, send }: RenameProps): VNode {
  const [task, typed, saved] = [useTask(), useSignal(now), useSignal("")];
  const save = (): void => {
    const name = checked(task, kind, typed.value);
    if (!name) return;
    task.run(
      async () => {
        await send(name).finally(refreshTables);
        typed.value = saved.value = name;
      },
      { ...groupCauses(), 404: text.tryOnceMore },
    );
  };
  return (
    <div class="rename">
      <Form
        task={task}
        submit={saved.value && saved.value === typed.value ? text.saved : text.save}
        onSubmit={save}
      >
        <Field label={kind === "name" ? text.groupName : text.nickname} {...keptIn(typed)} />
      </Form>
    </div>
  );
}
