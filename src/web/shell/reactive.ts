/**
 * Joins signals to Preact: a component is drawn again when a signal that it read changes. `@preact/signals` also lets a
 * signal stand for text or an attribute, which we never do, and that would add a kilobyte to every page.
 */
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { type Component, type ComponentChildren, Fragment, options } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

type Props = Readonly<Record<string, unknown>>;
type View = (this: Component<Props>, props: Props) => ComponentChildren;

/** What stands in for each component. A stand-in is its own, since Preact also passes its copies of elements. */
const watchers = new WeakMap<View, View>([[Fragment, Fragment]]);

/** An effect's list of the signals that it read, by the name that the library keeps stable for its own bindings. */
interface Reader {
  readonly s?: object;
}

function differ(before: Props, after: Props): boolean {
  return Object.keys({ ...before, ...after }).some((name) => before[name] !== after[name]);
}

function watching(view: View): View {
  return function (props) {
    const component = this;
    let drawn: [ComponentChildren] | undefined;
    // An effect's disposer stands in this place, so each drawing stops listening to what the last one read.
    this.componentWillUnmount?.();
    this.componentWillUnmount = effect(function () {
      if (drawn) return component.forceUpdate();
      drawn = [view.call(component, props)];
      // One that follows signals is left alone when its parent is drawn, unless it is given something new.
      component.shouldComponentUpdate = (next) => !(this as Reader).s || differ(props, next);
    });
    return drawn?.[0];
  };
}

/** It must be called before any element is made. */
export function watchSignals(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const view = vnode.type as View | string | null;
    if (typeof view === "function") {
      const watcher = watchers.get(view) ?? watching(view);
      watchers.set(view, watcher).set(watcher, watcher);
      vnode.type = watcher;
    }
    next?.(vnode);
  };
}

export function useSignal<Value>(first: Value): Signal<Value> {
  return useMemo(() => signal(first), []);
}

function useLatest<Value>(work: () => Value): () => Value {
  const latest = useRef(work);
  latest.current = work;
  return () => latest.current();
}

export function useComputed<Value>(compute: () => Value): ReadonlySignal<Value> {
  const latest = useLatest(compute);
  return useMemo(() => computed(latest), []);
}

export function useSignalEffect(run: () => void): void {
  const latest = useLatest(run);
  useEffect(() => effect(latest), []);
}
