/** scripts/build/fonts.ts cuts our two faces down. Until they arrive, tokens.css has stand-ins of their size. */
import figtree from "./figtree.generated.woff2";
import figtreeCapitals from "./figtree-capitals.generated.woff2";
import fraunces from "./fraunces.generated.woff2";

export async function addFonts(): Promise<void> {
  const weight = "400 800";
  const faces = [
    new FontFace("Wordgrid Sans", `url(${figtree})`, { weight }),
    new FontFace("Wordgrid Serif", `url(${fraunces})`, { weight }),
  ];
  // The two rare capitals are fetched only if a word needs them.
  document.fonts.add(
    new FontFace("Wordgrid Sans", `url(${figtreeCapitals})`, { weight, unicodeRange: "U+178,U+1E9E" }),
  );
  // The faces are added together, so that the page changes once. If either fails, the stand-ins stay.
  for (const face of await Promise.all(faces.map((each) => each.load())).catch(() => []))
    document.fonts.add(face);
}
