/** Each member's nickname is kept apart from the direction of the text around it. */
import type { VNode } from "preact";
import type { Member } from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";

type Someone = Pick<Member, "nickname" | "you">;

const NAMES_LISTED = 12;

/** The mark on the player's own name is outside it, where no nickname can imitate it. */
export function MemberName({ member }: { member: Someone }): VNode {
  const { text } = useFullApp();
  return (
    <>
      <bdi translate={false}>{member.nickname}</bdi>{" "}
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
      {shown.map(({ nickname, you }, place) => (
        <span key={nickname}>
          <span>{place > 0 ? ", " : ""}</span>
          {you ? <i>{text.groups.you}</i> : <bdi translate={false}>{nickname}</bdi>}
        </span>
      ))}
      <span>{shown.length < all.length ? ` ${text.groups.andMore(all.length - shown.length)}` : ""}</span>
    </span>
  );
}
