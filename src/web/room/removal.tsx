/** The question that a host answers before a player is removed. */
import type { VNode } from "preact";
import type { RoomPlayer } from "../../protocol/rooms.ts";
import { roomText as text } from "../messages/room.ts";
import type { Task } from "../player/forms.tsx";
import { ask } from "../player/server.ts";
import { Confirm } from "../shell/dialog.tsx";
import { roomCauses } from "./forms.tsx";
import type { RoomProps } from "./parts.tsx";

interface RemovalProps extends RoomProps {
  readonly player: RoomPlayer;
  /** It outlasts the question, to tell of a failure. */
  readonly task: Task;
  onClose(): void;
}

export function Removal({ connection, room, player, task, onClose }: RemovalProps): VNode {
  const remove = async (): Promise<void> => {
    await ask("DELETE", `rooms/${room.code}/players/${player.id}`);
    await connection.refresh();
  };
  return (
    <Confirm
      title={text.removeNow}
      text={player.id === room.you.id ? text.leaveWarning : text.removeWarning(player.nickname)}
      yes={text.remove}
      no={text.cancel}
      onAnswer={(confirmed) => {
        onClose();
        if (confirmed) task.run(remove, roomCauses());
      }}
    />
  );
}
