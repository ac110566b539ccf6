import type { Translations } from "../../../web/messages/catalogue.ts";

export default {} satisfies Translations;
