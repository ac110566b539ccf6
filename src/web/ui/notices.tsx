import type { VNode } from "preact";
import { useApp } from "../platform/app.ts";
import { Button, ICONS } from "./controls.tsx";

export function NoticeList(): VNode {
  const { text, notices } = useApp();
  return (
    <aside aria-live="polite" aria-label={text.shell.notices}>
      {notices.list.value.map(({ id, words, action }) => (
        <div class="notice" key={id}>
          <p>{words}</p>
          {action && <Button label={action.label} class="quiet" onPress={action.run} />}
          <Button icon={ICONS.close} label={text.shell.dismiss} onPress={() => notices.dismiss(id)} />
        </div>
      ))}
    </aside>
  );
}
