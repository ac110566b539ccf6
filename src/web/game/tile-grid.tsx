/** A board that can be tapped, dragged across and walked with the arrow keys. It knows no rules. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hitAt, hitsAlong, type Point } from "./hit-test.ts";
import type { Layout } from "./turned.ts";
import { useKeys } from "./use-keys.ts";

/** One press of a pointer, from the tile that it came down on. A key's press is one with no moves. */
export interface Stroke {
  move(cell: number, distance: number): void;
  end(): void;
}

export interface TileLook {
  /** Read out before the tile's row and column. */
  readonly name: string;
  readonly class?: string;
  readonly content: ComponentChildren;
}

interface TileGridProps {
  readonly layout: Layout;
  /** The chosen cells in order. The trail breaks wherever one is missing. */
  readonly path: readonly (number | undefined)[];
  readonly class: string;
  lookOf(cell: number): TileLook;
  /** Without it the board is a picture. */
  readonly onPress?: ((cell: number) => Stroke) | undefined;
  /** Given the cell that an arrow key leads to, gives the cell to go to instead. */
  onArrow?(cell: number, sideways: boolean): number;
}

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function TileGrid({ layout, path, lookOf, onPress, onArrow, class: look }: TileGridProps): VNode {
  const { rows, columns, cells } = layout;
  const element = useRef<HTMLDivElement>(null);
  const cursor = useSignal(0);
  const drag = useRef<{ pointer: number; point: Point; stroke: Stroke } | undefined>(undefined);
  /** A pointer's press ends in a click as well, which must not count twice. */
  const clickIsEcho = useRef(false);

  const focus = (cell: number): void => {
    cursor.value = cell;
    element.current?.querySelector<HTMLElement>(`[data-tile="${cell}"]`)?.focus({ preventScroll: true });
  };

  // The button that brought the board up is gone, and the focus should not fall off the page with it.
  useLayoutEffect(() => {
    if (onPress && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);

  useKeys(element, ({ key, target }) => {
    clickIsEcho.current = false;
    const arrow = ARROWS[key];
    if (!arrow || !onPress || (target as HTMLInputElement).type === "radio") return false;
    // From outside the board, the first press only lands on it.
    const inside = (target as Element).matches("[data-tile]");
    const [down, across] = inside ? arrow : [0, 0];
    const place = cells.indexOf(
      inside ? cursor.value : (path.findLast((cell) => cell !== undefined) ?? cursor.value),
    );
    const row = Math.min(Math.max(Math.floor(place / columns) + down, 0), rows - 1);
    const column = Math.min(Math.max((place % columns) + across, 0), columns - 1);
    const cell = cells[row * columns + column] ?? 0;
    focus(onArrow?.(cell, across !== 0) ?? cell);
    return true;
  });

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = (element.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows };
  };

  const press = (event: PointerEvent): void => {
    const point = pointOf(event);
    const cell = cells[hitAt(layout, point)?.place ?? -1];
    if (!onPress || cell === undefined || event.button !== 0 || !event.isPrimary) return;
    clickIsEcho.current = true;
    cursor.value = cell;
    drag.current = { pointer: event.pointerId, point, stroke: onPress(cell) };
    if (event.isTrusted) element.current?.setPointerCapture(event.pointerId);
  };

  const move = (event: PointerEvent): void => {
    const held = drag.current;
    if (held?.pointer !== event.pointerId) return;
    const point = pointOf(event);
    for (const { place, distance } of hitsAlong(layout, held.point, point))
      held.stroke.move(cells[place] ?? 0, distance);
    held.point = point;
  };

  const release = (event: PointerEvent): void => {
    if (drag.current?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") drag.current.stroke.end();
    drag.current = undefined;
  };

  const trail = path
    .map((cell, index) => {
      if (cell === undefined) return "";
      const place = cells.indexOf(cell);
      return `${path[index - 1] === undefined ? "M" : "L"}${(place % columns) + 0.5} ${Math.floor(place / columns) + 0.5}`;
    })
    .join("");

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container everywhere
    <div
      ref={element}
      role="group"
      aria-label="Board"
      tabIndex={-1}
      class={`board ${look}${onPress ? " live" : ""}`}
      style={{ "--rows": rows, "--columns": columns }}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      // Or a quick drag counts as a fling, and the browser spends the next tap on stopping it.
      onTouchMove={(event) => onPress && event.cancelable && event.preventDefault()}
    >
      <div class="tiles" key={String(cells)}>
        {cells.map((cell, place) => {
          const { name, content, class: state = "" } = lookOf(cell);
          const chosen = path.includes(cell);
          const shared = {
            class: `tile ${state}${chosen ? " chosen" : ""}${cell === path[0] ? " first" : ""}`,
            "aria-label": `${name}, row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}`,
            "data-tile": cell,
          };
          if (!onPress) {
            return (
              <div key={cell} role="img" {...shared}>
                {content}
              </div>
            );
          }
          return (
            <button
              key={cell}
              type="button"
              {...shared}
              aria-pressed={chosen}
              tabIndex={cell === cursor.value ? 0 : -1}
              onFocus={() => {
                cursor.value = cell;
              }}
              onClick={() => {
                if (!clickIsEcho.current) onPress(cell).end();
                clickIsEcho.current = false;
              }}
            >
              {content}
            </button>
          );
        })}
        <svg class="trail" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
          <path d={trail} />
        </svg>
      </div>
    </div>
  );
}
