/** Each member's nickname is kept apart from the direction of the text around it. */
import type { VNode } from "preact";
import type { Member } from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";

type Someone = Pick<Member, "id" | "nickname" | "you"> & { readonly former?: boolean | undefined };

const NAMES_LISTED = 12;

/** The mark on the player's own name is outside it, where no nickname can imitate it. */
export function MemberName({ member }: { member: Someone }): VNode {
  const { text } = useFullApp();
  if (member.former) return <i>{text.groups.formerMember}</i>;
  return (
    <>
      <bdi translate={false}>{member.nickname}</bdi>
      {member.you && " "}
      {member.you && <span class="tag">{text.groups.you}</span>}
    </>
  );
}

/** The names have commas between them, and the player comes first, as "you". */
export function Names({
  members,
  most = NAMES_LISTED,
}: {
  members: readonly Someone[];
  most?: number;
}): VNode {
  const { text } = useFullApp();
  const all = members.toSorted((a, b) => Number(b.you) - Number(a.you));
  const shown = all.length > most + 1 ? all.slice(0, most) : all;
  return (
    <span>
      {shown.map((member, place) => (
        <span key={member.id}>
          <span>{place > 0 ? ", " : ""}</span>
          {member.you ? <i>{text.groups.you}</i> : <MemberName member={member} />}
        </span>
      ))}
      <span>{shown.length < all.length ? ` ${text.groups.andMore(all.length - shown.length)}` : ""}</span>
    </span>
  );
}
