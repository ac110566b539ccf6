import type { HtmlTagDescriptor, Plugin } from "vite";
import { documentText } from "../../src/web/messages/documents.ts";

function meta(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "meta", attrs, injectTo: "head" };
}

/** Writes a page's `{messages}` into it, and adds what every head repeats. The page gives only its title and description. */
export function pageHead(): Plugin {
  return {
    name: "wordgrid-page-head",
    transformIndexHtml(template, { path }) {
      const html = template.replace(/\{(\w+)\}/g, (_, name: keyof typeof documentText) => documentText[name]);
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
