/** A player reaches the site's places in two ways: by the bar at the foot of a page, and by the menu. */
import "./places.css";
import type { VNode } from "preact";
import { GAMES } from "../../play/game.ts";
import { type PanelName, type Place, placeName } from "../platform/activity.ts";
import { useApp } from "../platform/app.ts";
import type { Page, Site } from "../platform/site.ts";
import { ICONS, Icon } from "./controls.tsx";

/** The menu lists the places in this order. */
export const PLACE_ICONS: Readonly<Record<Place, string>> = {
  home: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  cheatle: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  griddle:
    "M12 2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M6 16.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M18 16.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M6 16.5c0-6 6-3 6-9 0 6 6 3 6 9",
  friends:
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20c0-3.5 2.8-5.5 6.5-5.5s6.5 2 6.5 5.5M16 4.8a3.5 3.5 0 010 6.4M18 15c2.2.8 3.5 2.5 3.5 5",
  room: "M4 4h16a1 1 0 011 1v10a1 1 0 01-1 1H4a1 1 0 01-1-1V5a1 1 0 011-1M8 20.5h8M12 16v4.5M8 12.5v-2M12 12.5v-5M16 12.5V9.5",
  make: "M4 9h16v3.5H4zM5.5 12.5V20h13v-7.5M12 9v11M12 9c-5 0-6-5-3-5 2 0 3 3 3 5 0-2 1-5 3-5 3 0 2 5-3 5",
  practice: "M8 4h8a4 4 0 014 4v8a4 4 0 01-4 4H8a4 4 0 01-4-4V8a4 4 0 014-4M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  archive: "M5 5h14a1 1 0 011 1v13a1 1 0 01-1 1H5a1 1 0 01-1-1V6a1 1 0 011-1M4 10h16M8.5 3v4M15.5 3v4",
  statistics: "M6 20v-7M12 20V4M18 20V9",
  ownBoard:
    "M4 6h16a1 1 0 011 1v10a1 1 0 01-1 1H4a1 1 0 01-1-1V7a1 1 0 011-1M7 10h.1M10.3 10h.1M13.7 10h.1M17 10h.1M8 14.5h8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  language: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19",
  about: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M12 11v5.5M12 7.5v.1",
  menu: ICONS.menu,
};

export const ONWARD = "M9 5l7 7-7 7";

/** Typing in a board is offered under Practice alone, since beside the maker it would be taken for that. */
const UNLISTED: readonly Place[] = ["menu", "ownBoard"];

const PAGES: readonly Page[] = ["home", "friends", "room", "make", ...GAMES];

export function isOffered({ apiRoot, config }: Site, place: Place): boolean {
  if (place === "friends" || place === "room") return Boolean(apiRoot);
  return place !== "language" || config.languages.length > 1 || config.translated.length > 0;
}

function PlaceButton({ place }: { place: Place }): VNode {
  const { text, router, activity } = useApp();
  const page = PAGES.find((name) => name === place);
  const content = (
    <>
      <Icon path={PLACE_ICONS[place]} />
      <span>{placeName(text, place)}</span>
    </>
  );
  return page ? (
    <a
      href={router.linkTo(page)}
      data-game={GAMES.find((name) => name === place)}
      aria-current={page === router.route.value.page ? "page" : undefined}
    >
      {content}
    </a>
  ) : (
    <button type="button" onClick={() => activity.openPanel(place as PanelName)}>
      {content}
    </button>
  );
}

function placeButtons(places: readonly Place[]): VNode[] {
  return places.map((place) => <PlaceButton key={place} place={place} />);
}

/** The bar has room for five places. */
export function PlaceBar(): VNode {
  const { text, site } = useApp();
  const middle: Place[] = site.apiRoot ? ["friends", "practice"] : ["practice", "archive"];
  return (
    <nav class="tab-bar" aria-label={text.places.places}>
      {placeButtons(["home", ...middle, "statistics", "menu"])}
    </nav>
  );
}

export function Menu(): VNode {
  const { text, site } = useApp();
  const places = (Object.keys(PLACE_ICONS) as Place[]).filter((place) => !UNLISTED.includes(place));
  return (
    <nav class="menu" aria-label={text.places.names.menu}>
      {placeButtons(places.filter((place) => isOffered(site, place)))}
    </nav>
  );
}
