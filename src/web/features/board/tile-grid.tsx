/** The tile grid can be tapped, dragged across and walked with the arrow keys. It knows no rules. */
import "./board.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useApp } from "../../platform/app.ts";
import { cellAt, centreOf, type Layout, type Point } from "./geometry.ts";
import { useKeys } from "./use-keys.ts";

/** A sample is a pointer's position, with the time in milliseconds at which it was there. */
export interface Sample extends Point {
  readonly time: number;
}

/** A stroke is one press of a pointer, from where it came down. A key's press is a stroke with no moves. */
export interface Stroke {
  move(to: Sample): void;
  end(): void;
}

export type OnPress = (at: Sample, layout: Layout) => Stroke;

export interface TileLook {
  /** A screen reader says the name before the tile's row and column. */
  readonly name: string;
  readonly class: string;
  /** A tile is drawn again only when its name or its class changes, so its content must follow from them. */
  content(): ComponentChildren;
}

interface TileGridProps {
  readonly layout: Layout;
  /** The path has the chosen cells in order. */
  readonly path: readonly (number | undefined)[];
  readonly class: string;
  /** The children are lines to draw under the letters, measured in tiles. */
  readonly children: ComponentChildren;
  lookOf(cell: number): TileLook;
  /** A board with no `onPress` is only a picture. */
  readonly onPress?: OnPress | undefined;
  /** This is given the cell that an arrow key leads to, and gives the cell to go to instead. */
  readonly onArrow?: ((cell: number, sideways: boolean) => number) | undefined;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export function TileGrid({
  layout,
  path,
  lookOf,
  onPress,
  onArrow,
  class: look,
  children,
}: TileGridProps): VNode {
  const { text } = useApp();
  const { rows, columns, cells } = layout;
  const element = useRef<HTMLDivElement>(null);
  const cursor = useSignal(0);
  const drag = useRef<{ pointer: number; stroke: Stroke } | undefined>(undefined);
  /** A pointer's press ends in a click as well, which must not count twice. */
  const clickIsEcho = useRef(false);
  /** Preact skips a view that it is given again, so a touch costs only the tiles that it changes. */
  const drawn = useMemo(
    () => new Map<number, { readonly look: string; readonly view: VNode }>(),
    [String(cells), columns, onPress],
  );

  // The button that brought the board up is gone, and the focus should not fall off the page with it.
  useLayoutEffect(() => {
    if (onPress && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);

  useKeys(element, ({ key, target }) => {
    clickIsEcho.current = false;
    const arrow = ARROWS[key];
    if (!arrow || !onPress || target instanceof HTMLSelectElement) return false;
    // From outside the board, the first press only lands on it.
    const inside = (target as Element).matches("[data-tile]");
    const { x, y } = centreOf(
      layout,
      inside ? cursor.value : (path.findLast((cell) => cell !== undefined) ?? cursor.value),
    );
    const cell = cellAt(layout, inside ? { x: x + arrow.x, y: y + arrow.y } : { x, y });
    cursor.value = onArrow?.(cell, inside && arrow.x !== 0) ?? cell;
    element.current
      ?.querySelector<HTMLElement>(`[data-tile="${cursor.value}"]`)
      ?.focus({ preventScroll: true });
    return true;
  });

  const sampleOf = ({ clientX, clientY, timeStamp }: PointerEvent): Sample => {
    const { left, top, width, height } = (element.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows, time: timeStamp };
  };

  const press = (event: PointerEvent): void => {
    if (!onPress || event.button !== 0 || !event.isPrimary) return;
    const at = sampleOf(event);
    clickIsEcho.current = true;
    drag.current = { pointer: event.pointerId, stroke: onPress(at, layout) };
    if (event.isTrusted) element.current?.setPointerCapture(event.pointerId);
  };

  const move = (event: PointerEvent): void => {
    if (drag.current?.pointer !== event.pointerId) return;
    // A busy page gets one event a frame, which would cut the corners of a quick drag.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const each of between.length > 0 ? between : [event]) drag.current.stroke.move(sampleOf(each));
  };

  const release = (event: PointerEvent): void => {
    if (drag.current?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") drag.current.stroke.end();
    drag.current = undefined;
  };

  const tileAt = (cell: number, place: number): VNode => {
    const { name, content, class: state } = lookOf(cell);
    const [chosen, isCursor] = [path.includes(cell), cell === cursor.value];
    const classes = `tile ${state}${chosen ? " chosen" : ""}${cell === path[0] ? " first" : ""}`;
    const look = `${name} ${classes} ${isCursor}`;
    const last = drawn.get(cell);
    if (last?.look === look) return last.view;
    const shared = {
      class: classes,
      "aria-label": text.shell.tile(name, Math.floor(place / columns) + 1, (place % columns) + 1),
      "data-tile": cell,
    };
    const view = onPress ? (
      <button
        key={cell}
        type="button"
        {...shared}
        aria-pressed={chosen}
        tabIndex={isCursor ? 0 : -1}
        onFocus={() => {
          cursor.value = cell;
        }}
        onClick={() => {
          if (!clickIsEcho.current) onPress({ ...centreOf(layout, cell), time: 0 }, layout).end();
          clickIsEcho.current = false;
        }}
      >
        {content()}
      </button>
    ) : (
      <div key={cell} role="img" {...shared}>
        {content()}
      </div>
    );
    drawn.set(cell, { look, view });
    return view;
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container everywhere
    <div
      ref={element}
      role="group"
      aria-label={text.shell.board}
      translate={false}
      tabIndex={-1}
      class={`board ${look}${onPress ? " live" : ""}`}
      style={{ "--rows": rows, "--columns": columns }}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      // A quick drag would otherwise count as a fling, and the browser would spend the next tap on stopping it.
      onTouchMove={(event) => onPress && event.cancelable && event.preventDefault()}
    >
      <div class="tiles" key={String(cells)}>
        {cells.map(tileAt)}
        {/* Without this box, a new line makes the browser measure every tile again. */}
        <div class="lines">
          <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            {children}
          </svg>
        </div>
      </div>
    </div>
  );
}
