import type { HtmlTagDescriptor, Plugin } from "vite";

function meta(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "meta", attrs, injectTo: "head" };
}

/** Adds what every head repeats. The page gives only its title and description. */
export function pageHead(): Plugin {
  return {
    name: "wordgrid-page-head",
    transformIndexHtml(html, { path }) {
      const title = /<title>(.*)<\/title>/.exec(html)?.[1];
      const description = /name="description" content="(.*)"/.exec(html)?.[1];
      if (!title || !description) return html;
      const root = "../".repeat(path.split("/").length - 2) || "./";
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: "link",
        attrs: { rel, href: root + file },
        injectTo: "head",
      });
      const tags = [
        // A page can then tell a link within the site from one that was sent. Other sites still learn nothing.
        meta({ name: "referrer", content: "same-origin" }),
        meta({ name: "theme-color", content: "#f8f3e8", media: "(prefers-color-scheme: light)" }),
        meta({ name: "theme-color", content: "#191714", media: "(prefers-color-scheme: dark)" }),
        meta({ property: "og:type", content: "website" }),
        meta({ property: "og:title", content: title }),
        meta({ property: "og:description", content: description }),
        link("icon", "icon.svg"),
        link("apple-touch-icon", "icon-192.png"),
        link("manifest", "manifest.webmanifest"),
      ];
      return { html, tags };
    },
  };
}
