/** A player fills in one form to join a room, and its leader fills in another to choose the game. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import { SIZES, USUAL_SIZE } from "../../../griddle/puzzle.ts";
import { GAMES, type Game, recordOf } from "../../../play/game.ts";
import type { MadeSet } from "../../../play/made.ts";
import { parseMadeCode } from "../../../protocol/made.ts";
import {
  type Plan,
  ROOM_CODE_LENGTH,
  type Room,
  RoomEntrySchema,
  RoomSchema,
  readRoomCode,
  USUAL_ROUND_SECONDS,
} from "../../../protocol/rooms.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { NAMES } from "../../messages/names.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { Field, keptIn } from "../../ui/field.tsx";
import { type Causes, Form, useTask } from "../../ui/forms.tsx";
import { checkedName } from "../../ui/names.tsx";
import { LevelChoice } from "../cheatle/level-choice.tsx";
import { describeMade } from "./parts.tsx";

export function roomCauses(text: Catalogue): Causes {
  return { ...text.rooms.refusals, 403: text.rooms.waitingForLeader, 404: text.rooms.noSuchRoom };
}

interface JoinProps {
  readonly code: string;
  /** With this, the form asks for the room's code as well as a nickname. */
  readonly asksCode?: boolean;
  onJoined(room: Room): unknown;
}

export function JoinForm({ code, asksCode, onJoined }: JoinProps): VNode {
  const { text, settings, server } = useFullApp();
  const task = useTask();
  const [typedCode, typedName] = [useSignal(code), useSignal(settings.peek().name)];
  // A whole link may be pasted, since an installed app cannot be reached by one.
  const read = readRoomCode(/[?&]code=(\w+)/.exec(typedCode.value)?.[1] ?? typedCode.value);
  /** The room with this code hands out names, so none is asked for. */
  const [namingRoom, setNamingRoom] = useState<string>();
  const isNamed = read !== undefined && read === namingRoom;
  const askAboutRoom = (): void =>
    void server.ask("GET", `rooms/${read}/entry`, { answer: RoomEntrySchema }).then(
      ({ friendlyNames }) => setNamingRoom(friendlyNames ? read : undefined),
      // Joining tells of a wrong code or a lost network.
      () => {},
    );
  useEffect(() => {
    if (read) askAboutRoom();
  }, [read]);

  const join = (): void => {
    if (!read) task.fail(text.rooms.notACode(ROOM_CODE_LENGTH));
    const nickname = read && (isNamed ? "" : checkedName(text, task, "nickname", typedName.value));
    if (nickname === undefined) return;
    const send = async (): Promise<void> => {
      const call = { body: { nickname }, answer: RoomSchema };
      const room = await server.ask("POST", `rooms/${read}/players`, call).catch((error: unknown) => {
        // The leader may have stopped handing out names since.
        if (isNamed) askAboutRoom();
        throw error;
      });
      if (!settings.peek().name) settings.change({ name: nickname });
      await onJoined(room);
    };
    task.run(send, { ...roomCauses(text), empty: text.groups.missing.nickname });
  };
  return (
    <Form task={task} submit={text.rooms.join} onSubmit={join}>
      {asksCode && <Field label={text.rooms.code} class="code-field" {...keptIn(typedCode)} />}
      {isNamed ? (
        <p role="status">{text.rooms.willBeNamed}</p>
      ) : (
        <Field label={text.groups.nickname} {...keptIn(typedName)} />
      )}
    </Form>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note: string;
  readonly isOn: boolean | undefined;
  onSwitch(isOn: boolean): void;
}

export function Switch({ label, note, isOn, onSwitch }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      <span>
        {label}
        <small>{note}</small>
      </span>
    </label>
  );
}

const LENGTHS = [60, 120, 180, 300, 600];
const OWN_WORDS = "own words";

/** Gives the made puzzle in a link or a bare code. */
function madeIn(typed: string): { readonly code: string; readonly set: MadeSet } | undefined {
  const code = /^[\w-]*/.exec(typed.split("made=").at(-1)?.trim() ?? "")?.[0] ?? "";
  try {
    return { code, set: parseMadeCode(code) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

interface PlanProps {
  readonly submit: string;
  readonly from?: Room["next"] | undefined;
  /** The form begins on the made puzzle with this code. */
  readonly made?: string;
  readonly children?: ComponentChildren;
  /** With no `plan`, the made puzzle that is under way goes on, with rounds of the new length. */
  onSubmit(seconds: number, plan?: Plan): Promise<unknown>;
}

export function PlanForm({ submit, from, made = "", children, onSubmit }: PlanProps): VNode {
  const { text, router } = useFullApp();
  const task = useTask();
  const [choice, setChoice] = useState<Game | typeof OWN_WORDS>(
    made || from?.made ? OWN_WORDS : (from?.game ?? GAMES[0]),
  );
  const [size, setSize] = useState(from?.size ?? USUAL_SIZE);
  const [seconds, setSeconds] = useState(from?.seconds ?? USUAL_ROUND_SECONDS);
  const [level, setLevel] = useState(from?.level ?? 0);
  const link = useSignal(made && router.linkTo("cheatle", { made }));
  const isOwn = choice === OWN_WORDS;
  const game = choice === OWN_WORDS ? "cheatle" : choice;
  const { sizes, week } = recordOf({ game });
  const hasLevels = week.levels && !isOwn;
  const found = isOwn ? madeIn(link.value) : undefined;
  const underWay = isOwn && !made && !link.value.trim() ? from?.made : undefined;

  const send = (): void => {
    const plan = {
      game,
      size: sizes && size,
      level: (hasLevels && level) || undefined,
      seconds,
      made: found?.code ?? "",
    };
    if (isOwn && !found && !underWay) task.fail(text.rooms.notAMadeLink);
    else task.run(() => onSubmit(seconds, underWay ? undefined : plan), roomCauses(text));
  };
  const about =
    found && [found.set.title, text.rooms.madeBoards(found.set.boards.length)].filter(Boolean).join(" · ");
  return (
    <Form task={task} submit={submit} onSubmit={send}>
      <Labelled label={text.rooms.game}>
        <Choice<Game | typeof OWN_WORDS>
          label={text.rooms.game}
          options={[...GAMES, OWN_WORDS]}
          value={choice}
          nameOf={(option) => (option === OWN_WORDS ? text.rooms.ownWords : NAMES[option])}
          onChoose={setChoice}
        />
      </Labelled>
      {sizes && (
        <Labelled label={text.griddle.size}>
          <Choice label={text.griddle.size} options={SIZES} value={size} onChoose={setSize} />
        </Labelled>
      )}
      {hasLevels && (
        <Labelled label={text.panels.levelChoice}>
          <LevelChoice level={level} onChoose={setLevel} />
        </Labelled>
      )}
      {underWay && <p dir="auto">{text.rooms.comingNext(describeMade(text, underWay))}</p>}
      {isOwn && (
        <Field
          label={underWay ? text.rooms.otherMadeLink : text.rooms.madeLink}
          note={about ?? text.rooms.madeNote}
          {...keptIn(link)}
        />
      )}
      {isOwn && !found && (
        // An open room stays on the big screen, which must not show the answers.
        <a href={router.linkTo("make")} target={from && "_blank"}>
          {text.rooms.makeOne}
        </a>
      )}
      <Labelled label={text.rooms.length}>
        <Choice
          label={text.rooms.length}
          options={LENGTHS}
          value={seconds}
          nameOf={(option) => text.rooms.minutes(option / 60)}
          onChoose={setSeconds}
        />
      </Labelled>
      {children}
    </Form>
  );
}

/** The label is hidden from screen readers, since the choice under it has the same name. */
function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="labelled">
      <b aria-hidden="true">{label}</b>
      {children}
    </div>
  );
}
