/** Members' nicknames, each kept apart from the direction of the text around it. */
import type { VNode } from "preact";
import type { Member } from "../../protocol/groups.ts";
import { friendsText as text } from "../messages/friends.ts";

type Someone = Pick<Member, "nickname" | "you">;

const NAMES_LISTED = 12;

/** The mark on the player's own name is outside it, where no nickname can imitate it. */
export function MemberName({ member }: { member: Someone }): VNode {
  return (
    <>
      <bdi translate={false}>{member.nickname}</bdi> {member.you && <span class="tag">{text.you}</span>}
    </>
  );
}

/** With commas between. The player comes first, as "you". */
export function Names({
  members,
  most = NAMES_LISTED,
}: {
  members: readonly Someone[];
  most?: number;
}): VNode {
  const all = members.toSorted((a, b) => Number(b.you) - Number(a.you));
  const shown = all.length > most + 1 ? all.slice(0, most) : all;
  return (
    <span>
      {shown.map(({ nickname, you }, place) => (
        <span key={nickname}>
          <span>{place > 0 ? ", " : ""}</span>
          {you ? <i>{text.you}</i> : <bdi translate={false}>{nickname}</bdi>}
        </span>
      ))}
      <span>{shown.length < all.length ? ` ${text.andMore(all.length - shown.length)}` : ""}</span>
    </span>
  );
}
