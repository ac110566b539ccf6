import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  friendsTitle: "Amigos",
  roomTitle: "Jugar en vivo",
  makeTitle: "Crear un reto",
  homeDescription: "Cheatle y Griddle: dos nuevos retos de palabras cada día.",
  cheatleDescription: "Encuentra las cinco mejores palabras de los dados en diez minutos.",
  griddleDescription:
    "Elige una letra de cada fila y forma la palabra con el comienzo más común, y la del más raro.",
  friendsDescription:
    "Únete al grupo y mira cómo le fue a cada cual en los dos retos de hoy. Sin crear una cuenta.",
  roomDescription: "Un mismo tablero para todos a la vez, en clase o en una fiesta. Sin crear una cuenta.",
  makeDescription: "Esconde tus propias palabras en un tablero de letras y envíaselo a alguien.",
  needsScript: "Wordgrid necesita JavaScript.",
  notFoundTitle: "Página no encontrada",
  notFound: "Aquí no hay ninguna página",
  playToday: "Jugar los retos de hoy",
} satisfies Translation<"documents">;
