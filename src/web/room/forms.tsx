/** What a player fills in to join, and what a host fills in to choose the game. */
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { InputError } from "../../core/input-error.ts";
import { SIZES, USUAL_SIZE } from "../../griddle/puzzle.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import type { MadeSet } from "../../play/made.ts";
import { parseMadeCode } from "../../protocol/made.ts";
import {
  type Plan,
  ROOM_CODE_LENGTH,
  type Room,
  RoomSchema,
  readRoomCode,
  USUAL_ROUND_SECONDS,
} from "../../protocol/rooms.ts";
import { LevelChoice } from "../cheatle/level-choice.tsx";
import { checked } from "../friends/join.tsx";
import { cheatleText } from "../messages/cheatle.ts";
import { friendsText } from "../messages/friends.ts";
import { griddleText } from "../messages/griddle.ts";
import { roomText as text } from "../messages/room.ts";
import { type Causes, Form, useTask } from "../player/forms.tsx";
import { ask } from "../player/server.ts";
import { Choice } from "../shell/choice.tsx";
import { Field, keptIn } from "../shell/field.tsx";
import { linkTo } from "../shell/route.ts";
import { changeSettings, settings } from "../storage/settings.ts";

export function roomCauses(): Causes {
  return { ...text.refusals, 403: text.waitingForHost, 404: text.noSuchRoom };
}

interface JoinProps {
  readonly code: string;
  /** Whether the code is to be typed too. */
  readonly asksCode?: boolean;
  onJoined(room: Room): unknown;
}

export function JoinForm({ code, asksCode, onJoined }: JoinProps): VNode {
  const task = useTask();
  const [typedCode, typedName] = [useSignal(code), useSignal(settings.peek().name)];
  const join = (): void => {
    // A whole link may be pasted, since an installed app cannot be reached by one.
    const read = readRoomCode(/[?&]code=(\w+)/.exec(typedCode.value)?.[1] ?? typedCode.value);
    if (!read) task.fail(text.notACode(ROOM_CODE_LENGTH));
    const nickname = read && checked(task, "nickname", typedName.value);
    if (!nickname) return;
    task.run(async () => {
      const room = await ask("POST", `rooms/${read}/players`, { body: { nickname }, answer: RoomSchema });
      if (!settings.peek().name) changeSettings({ name: nickname });
      await onJoined(room);
    }, roomCauses());
  };
  return (
    <Form task={task} submit={text.join} onSubmit={join}>
      {asksCode && <Field label={text.code} class="code-field" {...keptIn(typedCode)} />}
      <Field label={friendsText.nickname} {...keptIn(typedName)} />
    </Form>
  );
}

const LENGTHS = [60, 120, 180, 300, 600];
const OWN_WORDS = "own words";

/** The made puzzle in a link or a bare code. */
function madeIn(typed: string): { readonly code: string; readonly set: MadeSet } | undefined {
  const code = /^\w*/.exec(typed.split("made=").at(-1)?.trim() ?? "")?.[0] ?? "";
  try {
    return { code, set: parseMadeCode(code) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function setterOf<Value>(chosen: Signal<Value>): (option: Value) => void {
  return (option) => {
    chosen.value = option;
  };
}

interface PlanProps {
  readonly submit: string;
  readonly from?: Room["next"] | undefined;
  /** A made puzzle's code, to begin with. */
  readonly made?: string;
  onSubmit(plan: Plan): Promise<unknown>;
}

export function PlanForm({ submit, from, made = "", onSubmit }: PlanProps): VNode {
  const task = useTask();
  const choice = useSignal<Game | typeof OWN_WORDS>(made ? OWN_WORDS : (from?.game ?? GAMES[0]));
  const [size, seconds] = [
    useSignal(from?.size ?? USUAL_SIZE),
    useSignal(from?.seconds ?? USUAL_ROUND_SECONDS),
  ];
  const level = useSignal(from?.level ?? 0);
  const link = useSignal(made && linkTo("cheatle", { made }));
  const isOwn = choice.value === OWN_WORDS;
  const game = choice.value === OWN_WORDS ? "cheatle" : choice.value;
  const { sizes, week } = recordOf({ game });
  const hasLevels = week.levels && !isOwn;
  const found = isOwn ? madeIn(link.value) : undefined;

  const send = (): void => {
    const plan = {
      game,
      size: sizes && size.value,
      level: (hasLevels && level.value) || undefined,
      seconds: seconds.value,
      made: found?.code,
    };
    if (isOwn && !found) task.fail(text.notAMadeLink);
    else task.run(() => onSubmit(plan), roomCauses());
  };
  const about =
    found && [found.set.title, text.madeBoards(found.set.boards.length)].filter(Boolean).join(" · ");
  return (
    <Form task={task} submit={submit} onSubmit={send}>
      <Labelled label={text.game}>
        <Choice<Game | typeof OWN_WORDS>
          label={text.game}
          options={[...GAMES, OWN_WORDS]}
          value={choice.value}
          nameOf={(option) => (option === OWN_WORDS ? text.ownWords : recordOf({ game: option }).title)}
          onChoose={setterOf(choice)}
        />
      </Labelled>
      {sizes && (
        <Labelled label={griddleText.size}>
          <Choice label={griddleText.size} options={SIZES} value={size.value} onChoose={setterOf(size)} />
        </Labelled>
      )}
      {hasLevels && (
        <Labelled label={cheatleText.levelChoice}>
          <LevelChoice level={level.value} onChoose={setterOf(level)} />
        </Labelled>
      )}
      {isOwn && <Field label={text.madeLink} note={about ?? text.madeNote} {...keptIn(link)} />}
      {isOwn && !found && (
        // An open room stays on the big screen, which must not show the answers.
        <a href={linkTo("make")} target={from && "_blank"}>
          {text.makeOne}
        </a>
      )}
      <Labelled label={text.length}>
        <Choice
          label={text.length}
          options={LENGTHS}
          value={seconds.value}
          nameOf={(option) => text.minutes(option / 60)}
          onChoose={setterOf(seconds)}
        />
      </Labelled>
    </Form>
  );
}

/** The choice under it has the same name, for a screen reader. */
function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="labelled">
      <b aria-hidden="true">{label}</b>
      {children}
    </div>
  );
}
