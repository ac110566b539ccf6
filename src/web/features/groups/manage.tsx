/** These dialogs invite people to a group, and let its members run it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GroupDay, Member } from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";
import { pagePath, type Site } from "../../platform/site.ts";
import { Button } from "../../ui/controls.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { Field, keptIn } from "../../ui/field.tsx";
import { Form, TaskProblem, useTask } from "../../ui/forms.tsx";
import { LinkToTake } from "../../ui/link-to-take.tsx";
import { checkedName, Named } from "../../ui/names.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { useGroups } from "./groups.ts";
import { groupCauses } from "./join.tsx";
import { MemberName } from "./names.tsx";

interface Props {
  readonly group: GroupDay;
  onClose(): void;
}

export function InviteLink({ group }: { group: GroupDay }): VNode {
  const { site, text } = useFullApp();
  return (
    <LinkToTake
      label={text.groups.invitation}
      link={linkOf(site, group)}
      message={text.groups.inviteMessage(group.name)}
    />
  );
}

function linkOf(site: Site, { invite }: GroupDay): string {
  return `${site.publicRoot}${pagePath("friends")}#${invite}`;
}

export function InviteDialog({ group, onClose }: Props): VNode {
  const { site, text } = useFullApp();
  return (
    <Dialog title={text.groups.inviteTitle} onClose={onClose}>
      <div class="stack centred">
        <p>{text.groups.anyoneCanJoin}</p>
        <InviteLink group={group} />
        <QrCode link={linkOf(site, group)} />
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
  const { text, server } = useFullApp();
  const groups = useGroups();
  const { id, name, members } = group;
  const me = members.find(({ you }) => you) as Member;
  const task = useTask();
  const [asked, setAsked] = useState<Question>();
  const [outcome, setOutcome] = useState("");
  const asking = (next: Question) => (): void => setAsked(next);
  const answer = ({ act }: Question, confirmed: boolean): void => {
    setAsked(undefined);
    setOutcome("");
    if (confirmed)
      task.run(() => act().finally(groups.refreshTables), { ...groupCauses(text), 404: text.groups.gone });
  };
  const quit = (path: string) => async (): Promise<void> => {
    await server.ask("DELETE", path);
    groups.forget(id);
  };
  const replaced = (): void => setOutcome(text.groups.invitationReplaced);

  const heir = members.find((member) => member !== me);
  const leaving = {
    ...text.groups.leaving,
    text: !heir
      ? text.groups.leavingLast
      : me.owner
        ? text.groups.leavingOwner(heir.nickname)
        : text.groups.leaving.text,
    act: quit(`groups/${id}/members/${me.id}`),
  };
  const removing = (member: Member): Question => ({
    ...text.groups.removing(member.nickname),
    act: () => server.ask("DELETE", `groups/${id}/members/${member.id}`).then(replaced),
  });
  return (
    <Dialog title={text.groups.groupSettings} onClose={onClose}>
      {me.owner && (
        <Rename
          kind="name"
          now={name}
          send={(typed) =>
            server
              .ask("POST", `groups/${id}`, { body: { name: typed } })
              .then(() => groups.putFirst({ id, name: typed }))
          }
        />
      )}
      <Rename
        kind="nickname"
        now={me.nickname}
        send={(nickname) => server.ask("POST", `invites/${group.invite}`, { body: { nickname } })}
      />
      <h3>{text.groups.members(members.length)}</h3>
      <ul class="member-list erasing">
        {members.map((member) => (
          <li key={member.id}>
            <span>
              <MemberName member={member} /> {member.owner && <span class="tag">{text.groups.owner}</span>}
            </span>
            {me.owner && member !== me && (
              <button type="button" class="button quiet" onClick={asking(removing(member))}>
                <span aria-hidden="true">{text.groups.remove}</span>
                <span class="unseen">
                  <Named name={member.nickname} say={text.groups.removeMember} />
                </span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <TaskProblem task={task} />
      {outcome && <p role="status">{outcome}</p>}
      <div class="choices erasing">
        {me.owner && (
          <Button
            label={text.groups.replaceInvitation}
            onPress={asking({
              ...text.groups.replacing,
              act: () => server.ask("POST", `groups/${id}/invite`).then(replaced),
            })}
          />
        )}
        <Button label={text.groups.leave} onPress={asking(leaving)} />
        {me.owner && (
          <Button
            label={text.groups.deleteGroup}
            onPress={asking({ ...text.groups.deleting, act: quit(`groups/${id}`) })}
          />
        )}
        {asked && (
          <Confirm
            title={asked.title}
            text={asked.text}
            yes={asked.yes}
            no={text.panels.cancel}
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
  const { text } = useFullApp();
  const groups = useGroups();
  const [task, typed, saved] = [useTask(), useSignal(now), useSignal("")];
  const save = (): void => {
    const name = checkedName(text, task, kind, typed.value);
    if (!name) return;
    task.run(
      async () => {
        await send(name).finally(groups.refreshTables);
        typed.value = saved.value = name;
      },
      { ...groupCauses(text), 404: text.groups.tryOnceMore },
    );
  };
  return (
    <div class="rename">
      <Form
        task={task}
        submit={saved.value && saved.value === typed.value ? text.groups.saved : text.groups.save}
        onSubmit={save}
      >
        <Field label={kind === "name" ? text.groups.groupName : text.groups.nickname} {...keptIn(typed)} />
      </Form>
    </div>
  );
}
