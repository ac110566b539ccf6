import type { SiteConfig } from "../../play/site-config.ts";

export const config = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="wordgrid"]')?.content ?? "",
) as SiteConfig;
