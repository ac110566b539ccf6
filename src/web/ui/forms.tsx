/** Any view that asks the server to do something is built from these pieces. */
import "./field.css";
import "./forms.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Catalogue } from "../messages/catalogue.ts";
import { useFullApp } from "../platform/app.ts";
import { Refused } from "../platform/server.ts";
import { Button } from "./controls.tsx";
import { Confirm } from "./dialog.tsx";

/** Causes are words for a refusal, by its code or its status. */
export type Causes = Readonly<Record<string | number, string | undefined>>;

export function causeOf(text: Catalogue, error: unknown, causes: Causes = {}): string {
  if (!(error instanceof Refused)) throw error;
  return (
    causes[error.refusal ?? ""] ??
    causes[error.status] ??
    (error.status === 429 ? text.sync.tooOften : text.sync.unreachable)
  );
}

export interface Task {
  readonly busy: boolean;
  readonly problem: string;
  /** Does nothing while an earlier run is under way, so a second press is harmless. */
  run(work: () => Promise<unknown>, causes?: Causes): void;
  fail(problem: string): void;
}

export function useTask(): Task {
  const { text } = useFullApp();
  const [busy, problem] = [useSignal(false), useSignal("")];
  const fail = (words: string): void => {
    problem.value = words;
  };
  return {
    busy: busy.value,
    problem: problem.value,
    fail,
    run(work, causes) {
      if (busy.peek()) return;
      busy.value = true;
      fail("");
      void work()
        .catch((error: unknown) => fail(causeOf(text, error, causes)))
        .finally(() => {
          busy.value = false;
        });
    },
  };
}

export function TaskProblem({ task }: { task: Task }): VNode {
  return (
    <p class="task-problem" role="alert">
      {task.problem}
    </p>
  );
}

interface FormProps {
  readonly task: Task;
  readonly submit: string;
  readonly children: ComponentChildren;
  onSubmit(): void;
}

export function Form({ task, submit, children, onSubmit }: FormProps): VNode {
  const { text } = useFullApp();
  return (
    <form
      class="stack"
      // A key that is held down would send the form again after every refusal.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <TaskProblem task={task} />
      <button type="submit" class="button primary" aria-disabled={task.busy}>
        {task.busy ? text.sync.working : submit}
      </button>
    </form>
  );
}

interface AskFirstProps {
  readonly label: string;
  readonly icon?: string;
  readonly class?: string;
  readonly title: string;
  readonly warning: string;
  readonly yes?: string;
  readonly no: string;
  onYes(): void;
}

/** This button asks before it acts. */
export function AskFirst({ title, warning, yes, no, onYes, ...button }: AskFirstProps): VNode {
  const [asking, setAsking] = useState(false);
  const answer = (confirmed: boolean): void => {
    setAsking(!asking);
    if (confirmed) onYes();
  };
  return (
    <>
      <Button {...button} onPress={() => answer(false)} />
      {asking && <Confirm title={title} text={warning} yes={yes ?? button.label} no={no} onAnswer={answer} />}
    </>
  );
}
