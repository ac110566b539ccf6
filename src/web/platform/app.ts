/** A page's services are built in `pages/app.ts` and `pages/rest.tsx`, and views take them from here. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import { type Context, createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { Day } from "../../core/day.ts";
import type { Catalogue, FirstText } from "../messages/catalogue.ts";
import type { SafeStore } from "../session/safe-store.ts";
import type { Activity } from "./activity.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Download } from "./download.ts";
import type { Loader } from "./loader.ts";
import type { Notices } from "./notices.ts";
import type { Router } from "./router.ts";
import type { Server } from "./server.ts";
import type { Settings } from "./settings.ts";
import type { Site } from "./site.ts";

/** These services come with the page, and are enough to play. */
export interface App {
  readonly site: Site;
  readonly text: FirstText;
  readonly store: SafeStore;
  readonly settings: Settings;
  readonly dictionary: Dictionary;
  readonly loader: Loader;
  readonly router: Router;
  readonly notices: Notices;
  readonly activity: Activity;
  /** The time is renewed as each minute begins. */
  readonly now: Signal<Date>;
  readonly today: ReadonlySignal<Day>;
  readonly rest: Download<Rest>;
}

/** A view that is loaded by `onDemand` also has the whole catalogue, and the server. */
export interface FullApp extends App {
  readonly text: Catalogue;
  readonly server: Server;
}

/** The rest of the services are fetched once the page can be played, or sooner if a view needs them. */
export interface Rest {
  readonly app: FullApp;
  /** This component hands the full app and the features' own services to its children. */
  readonly Provider: FunctionComponent;
  beginUpkeep(): void;
}

/** Gives a context for a service, and the hook that takes the service from it. */
export function serviceContext<Service>(): [Context<Service | undefined>, () => Service] {
  const context = createContext<Service | undefined>(undefined);
  const useService = (): Service => {
    const service = useContext(context);
    if (!service) throw new Error("a view that uses the later services must be loaded by onDemand");
    return service;
  };
  return [context, useService];
}

export const [AppContext, useApp] = serviceContext<App>();
export const [FullAppContext, useFullApp] = serviceContext<FullApp>();
