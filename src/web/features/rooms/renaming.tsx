/** A room's leader can give a player a friendly name, and the player is told of it. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Room, RoomPlayer } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import type { Task } from "../../ui/forms.tsx";
import { roomCauses } from "./forms.tsx";
import type { RoomProps } from "./parts.tsx";

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const UNDO = "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-3";
const NOTICE = "renamed";

interface RenameProps extends Pick<RoomProps, "connection"> {
  readonly player: RoomPlayer;
  readonly task: Task;
}

/** The button asks nothing first, so a second press puts back a name that was changed by mistake. */
export function RenameButton({ connection, player, task }: RenameProps): VNode {
  const { text } = useFullApp();
  const [former, setFormer] = useState<string>();
  const rename = async (): Promise<void> => {
    await connection.request("POST", `/players/${player.id}`, { nickname: former });
    setFormer(former ? undefined : player.nickname);
  };
  return (
    <Button
      icon={former ? UNDO : PENCIL}
      class="rename"
      label={(former ? text.rooms.undoRename : text.rooms.rename)(player.nickname)}
      onPress={() => task.run(rename, roomCauses(text))}
    />
  );
}

/** The notice waits for the end of a round, since it would move the board under a finger. */
export function useNewNameNotice({ players, you, phase }: Room): void {
  const { text, notices } = useFullApp();
  const nickname = players.find(({ id }) => id === you.id)?.nickname;
  const known = useRef(nickname);
  const isBetweenRounds = phase === "lobby" || phase === "over";
  useEffect(() => {
    if (!isBetweenRounds) return undefined;
    if (nickname && known.current && nickname !== known.current && !you.host)
      notices.show(NOTICE, text.rooms.renamed(nickname));
    known.current = nickname;
    return () => notices.dismiss(NOTICE);
  }, [nickname, isBetweenRounds]);
}
