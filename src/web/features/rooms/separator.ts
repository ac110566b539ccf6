/** Gives the mark at which a spreadsheet splits a CSV: a semicolon where numbers have a decimal comma, and in Switzerland. */
export function listSeparator(locale: string): "," | ";" {
  return /-(CH|LI)\b/i.test(locale) || (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
}
