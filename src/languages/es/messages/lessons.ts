import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  step: (step, steps) => `Paso ${step} de ${steps}`,
  next: "Siguiente",
  done: "Entendido",
  allRules: "Todas las reglas",
  otherLetters: (special) =>
    `Escribe con tildes o sin ellas, como prefieras. Para ${special}, escribe la letra sin su signo o toca la ficha.`,

  cheatle: {
    link: (word) =>
      `Une tres o más fichas que se toquen, también en diagonal. Desliza, toca o escribe ${word}.`,
    score: (word) =>
      `Cada palabra vale la suma de sus fichas, pero solo cuentan tus cinco mejores. Las casillas esconden las cinco mejores del tablero. Prueba ${word}.`,
    hint: "Las demás también ayudan: cada 20 letras ganas una pista. Hemos jugado tres por ti: toca una palabra oculta para usar tu pista.",
    rules: [
      "Tienes diez minutos. Forma palabras de tres letras o más con fichas que se toquen, sin repetir ninguna. QU es una sola ficha.",
      "Cada palabra vale la suma de sus fichas. Solo cuentan tus cinco mejores.",
      "Las cinco mejores del tablero son las palabras estrella, y cada una te da una estrella. Encuéntralas todas para ganar.",
      "Por cada 20 letras que sumes ganas una pista, que destapa la siguiente ficha de una palabra estrella. Las pistas no restan puntos.",
      "Con cada estrella subes de nivel: Calentando, Aprendiz, Ojo de lince, Gran pluma, Genio y Perfección.",
    ],
  },

  griddle: {
    pick: ([a, b, c]) =>
      `Elige una letra de cada fila para formar una palabra. Toca ${a}, ${b} y ${c}, y luego Enviar.`,
    crowded: ([a, ab, abc], counts, score, next) =>
      `${counts[0]} palabras empiezan por ${a}, ${counts[1]} por ${ab} y ${counts[2]} por ${abc}, así que vale ${score}. Un comienzo común vale mucho. Ahora prueba ${next}.`,
    lonely:
      "Un comienzo raro vale poco. En el juego las palabras están ocultas: guíate por las cifras para dar con el máximo y el mínimo antes de agotar los intentos.",
    rules: [
      "Forma una palabra eligiendo una letra de cada fila, de arriba abajo.",
      "Cada letra vale tantos puntos como palabras comunes del tablero empiezan igual hasta ella.",
      "Ganas una estrella con la palabra que más vale, el máximo, y otra con la que menos, el mínimo. El par son los intentos que suelen bastar si se razona, y tienes alguno más.",
      "Cada intento deja sus cifras en el tablero. Una cifra oscura corresponde a las letras elegidas más arriba. Una clara es de otra rama.",
      "Una letra con una cruz no puede llevarte al objetivo que buscas, según las cifras vistas y las letras elegidas más arriba. Tócala para saber por qué, o toca el otro objetivo para ir tras él. Puedes quitar estas marcas en Ajustes.",
      "Una palabra que existe pero no es de las que cuentan es una palabra extra. Igual que una rechazada, no gasta intento.",
    ],
    wordsAre: "Palabras del tablero:",
  },
} satisfies Translation<"lessons">;
