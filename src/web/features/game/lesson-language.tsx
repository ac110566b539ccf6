/** A host's own language has no examples, so its lessons are played and drawn in English. */
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ENGLISH } from "../../../languages/en/tiles.ts";
import { AppContext, useApp } from "../../platform/app.ts";
import { writingOf } from "../../platform/writing.ts";

interface Props {
  /** The examples are keyed by their language's code. */
  readonly examples: object;
  readonly children: ComponentChildren;
}

export function LessonLanguage({ examples, children }: Props): VNode {
  const app = useApp();
  const { dictionary } = app;
  const inEnglish = useMemo(() => ({ ...app, dictionary: { ...dictionary, ...writingOf(ENGLISH) } }), [app]);
  return (
    <AppContext.Provider value={dictionary.language.code in examples ? app : inEnglish}>
      {children}
    </AppContext.Provider>
  );
}
