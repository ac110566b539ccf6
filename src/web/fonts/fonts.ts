/** Our two faces, as scripts/build/fonts.ts cuts them down. Until they arrive, tokens.css has stand-ins of their size. */
import figtree from "./figtree.generated.woff2";
import figtreeCapitals from "./figtree-capitals.generated.woff2";
import fraunces from "./fraunces.generated.woff2";

let added = false;

export async function addFonts(): Promise<void> {
  if (added) return;
  added = true;
  const weight = "400 800";
  const faces = [
    new FontFace("Wordgrid Sans", `url(${figtree})`, { weight }),
    new FontFace("Wordgrid Serif", `url(${fraunces})`, { weight }),
  ];
  // Fetched only if a word needs them.
  document.fonts.add(
    new FontFace("Wordgrid Sans", `url(${figtreeCapitals})`, { weight, unicodeRange: "U+178,U+1E9E" }),
  );
  // Added together once both are here, so that the page changes once.
  for (const face of await Promise.all(faces.map((each) => each.load()))) document.fonts.add(face);
}
