/** Makes harmless nicknames, such as Brave Otter, for players who are not to choose their own. */
import { randomInt } from "node:crypto";
import { areAlike, likenessOf, type Nickname } from "./names.ts";

interface Parts {
  /** Where words have a gender, every animal is masculine, so that any trait agrees with it. None is an insult. */
  readonly animals: string;
  readonly traits: string;
  readonly animalFirst?: true;
}

const ENGLISH: Parts = {
  animals: `Otter Panda Koala Falcon Dolphin Penguin Tiger Lion Fox Owl Robin Badger Rabbit Zebra Gecko Puffin
    Lynx Heron Eagle Wolf Bear Llama Turtle Jaguar Toucan Hedgehog Squirrel Kangaroo Meerkat Flamingo`,
  traits: `Brave Clever Swift Sunny Jolly Kind Calm Bright Lucky Merry Nimble Bold Cosmic
    Golden Mighty Curious`,
};

const PARTS: ReadonlyMap<string, Parts> = new Map(
  Object.entries({
    es: {
      animals: `Panda Koala Halcón Delfín Pingüino Tigre León Búho Tejón Lince Lobo Oso Jaguar Tucán Erizo Canguro
        Castor Colibrí Cóndor Puma Cisne Mapache Gorrión Leopardo Guepardo Bisonte Quetzal Lémur Reno Dragón`,
      traits: `Valiente Veloz Alegre Amable Genial Audaz Feliz Ágil Sabio Curioso Sereno Dorado
        Cósmico Mágico Astuto Noble`,
      animalFirst: true,
    },
    fr: {
      animals: `Panda Koala Faucon Dauphin Pingouin Tigre Lion Renard Hibou Lapin Zèbre Gecko Lynx Héron Aigle Loup
        Ours Lama Jaguar Toucan Hérisson Écureuil Kangourou Castor Colibri Puma Cygne Léopard Bison Dragon`,
      traits: `Vaillant Rapide Joyeux Aimable Génial Audacieux Agile Sage Curieux Serein Doré
        Cosmique Magique Malin Rieur Futé`,
      animalFirst: true,
    },
    de: {
      animals: `Otter Panda Koala Falke Delfin Pinguin Tiger Löwe Fuchs Uhu Dachs Hase Gecko Luchs Adler Wolf Bär Jaguar
        Tukan Igel Biber Kolibri Puma Schwan Leopard Gepard Bison Elch Pelikan Flamingo`,
      traits: `Mutiger Flinker Kluger Froher Netter Schlauer Starker Munterer Kühner Weiser
        Goldener Tapferer Heiterer Pfiffiger Schneller Cooler`,
    },
  }),
);

/** Lists a language's friendly names, in a row for each animal. A language that has none takes the English ones. */
export function friendlyNames(language: string): string[][] {
  const { animals, traits, animalFirst } = PARTS.get(language) ?? ENGLISH;
  return animals
    .split(/\s+/)
    .map((animal) =>
      traits.split(/\s+/).map((trait) => (animalFirst ? `${animal} ${trait}` : `${trait} ${animal}`)),
    );
}

/** Gives a name that looks like none of those taken. No animal comes twice until all have come, so names are easy to tell apart. */
export async function friendlyNickname(language: string, taken: readonly Nickname[]): Promise<Nickname> {
  const names = new Set(taken.map(({ nickname }) => nickname));
  const rows = friendlyNames(language).map((row) => row.filter((name) => !names.has(name)));
  for (;;) {
    const most = Math.max(...rows.map(({ length }) => length));
    if (most === 0) throw new Error("every friendly name is taken");
    const freest = rows.filter(({ length }) => length === most);
    const [nickname = ""] = freest[randomInt(freest.length)]?.splice(randomInt(most), 1) ?? [];
    const likeness = await likenessOf(nickname);
    if (!taken.some((other) => areAlike(other.likeness, likeness))) return { nickname, likeness };
  }
}
