/** A room's leader answers this question before a player is removed. */
import type { VNode } from "preact";
import type { RoomPlayer } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { Confirm } from "../../ui/dialog.tsx";
import type { Task } from "../../ui/forms.tsx";
import { roomCauses } from "./forms.tsx";
import type { RoomProps } from "./parts.tsx";

interface RemovalProps extends RoomProps {
  readonly player: RoomPlayer;
  /** The task belongs to the parent view, which can still show a failure after the question has closed. */
  readonly task: Task;
  onClose(): void;
}

export function Removal({ connection, room, player, task, onClose }: RemovalProps): VNode {
  const { text, server } = useFullApp();
  const remove = async (): Promise<void> => {
    await server.ask("DELETE", `rooms/${room.code}/players/${player.id}`);
    await connection.refresh();
  };
  return (
    <Confirm
      title={text.rooms.removeNow}
      text={player.id === room.you.id ? text.rooms.mayComeBack : text.rooms.removeWarning(player.nickname)}
      yes={text.rooms.remove}
      no={text.rooms.cancel}
      onAnswer={(confirmed) => {
        onClose();
        if (confirmed) task.run(remove, roomCauses(text));
      }}
    />
  );
}
