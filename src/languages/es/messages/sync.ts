import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, games } from "./grammar.ts";

export default {
  titles: {
    showCode: "Usar en otro dispositivo",
    enterCode: "Vincular dispositivo",
    recovery: "Enlace de rescate",
  },
  working: "Un momento…",
  done: "Listo",
  next: "Siguiente",
  unreachable: "Ahora no se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.",
  tooOften: "Hubo demasiados intentos desde tu red. Vuelve a probar en unos minutos.",
  copyLink: "Copiar enlace",
  sendLink: "Enviar enlace",
  copied: "Copiado.",
  copyByHand: "El enlace está seleccionado. Cópialo de ahí.",
  qrCode: "Código QR",
  onlyThisComputer:
    "Esta dirección solo se abre en este equipo. Para usar un teléfono, inicia Wordgrid con --host 0.0.0.0 y ábrelo en la dirección de red del equipo.",

  devices: "Tus dispositivos",
  pitch: "Un mismo historial y una misma racha en todos tus dispositivos, sin crear una cuenta.",
  enterCode: "Escribir un código",
  syncing: "Sincronizando…",
  syncNow: "Sincronizar",
  lastSynced: (when) => `Sincronizado ${when}.`,
  justNow: "hace un momento",
  minutesAgo: counted({ one: "hace # minuto", other: "hace # minutos" }),
  hoursAgo: counted({ one: "hace # hora", other: "hace # horas" }),
  onDay: (date) => `el ${date}`,
  troubles: {
    unreachable: "El servidor no responde, así que las partidas nuevas esperan aquí hasta que vuelva.",
    "no-room":
      "El almacenamiento de este navegador está lleno o bloqueado, y no se pueden añadir partidas de otros dispositivos.",
  },
  notSynced: (names) =>
    `Esto no se pudo guardar en el servidor, y solo está en este dispositivo: ${names.join(", ")}.`,

  scan: "Escanea esto con el otro dispositivo.",
  orType: "O abre allí Ajustes, toca «Escribir un código» y pon:",
  codeNote: (minutes) =>
    `Sirve una sola vez, durante ${minutes} minutos. Úsalo solo en tus dispositivos. Tus partidas se guardan ahora también en el servidor de este sitio.`,
  codeUsed: "¡Vinculados! Los dos dispositivos ya comparten historial.",
  codeOld: "Ese código ya caducó.",
  newCode: "Mostrar otro código",
  haveCode: "Tengo un código de otro dispositivo",

  whereIsCode: "En el dispositivo que tiene tus partidas, abre Ajustes y toca «Usar en otro dispositivo».",
  codeOrLink: "Código o enlace de rescate",
  exampleCode: "Por ejemplo, 7K2M-9XQD",
  notACode: "Un código tiene ocho letras y números. También puedes pegar aquí un enlace de rescate.",
  brokenLink: "Ese enlace está incompleto o dañado. Pégalo entero o escribe el código.",
  becomeOne: "Este dispositivo y el que mostró el código pasarán a ser un mismo perfil.",
  bringsBack: "Así se recuperan las partidas, las rachas y los grupos del perfil de ese enlace.",
  gamesJoin: (count) =>
    count === 0
      ? "Las partidas de ese perfil aparecerán aquí."
      : `Lo que tienes aquí (${games(count)}, resultados y grupos) se sumará a ese historial.`,
  betterStays: "Si un reto está terminado en los dos, queda el mejor resultado.",
  staysInStep:
    "Desde entonces, lo que juegues en un dispositivo aparecerá en los demás, a través del servidor de este sitio.",
  othersDrop: "Si hay otros dispositivos vinculados a este, tendrás que volver a vincularlos.",
  strangersCode:
    "Sigue solo si el código es de un dispositivo tuyo. Con un código ajeno, le entregas tu historial a otra persona.",
  strangersLink:
    "Sigue solo si el enlace es tuyo. Con un enlace ajeno, le entregas tu historial a otra persona.",
  link: "Vincular este dispositivo",
  recover: "Recuperar mis partidas",
  wrongCode:
    "Ese código es incorrecto, ya se usó o caducó. Revísalo o pide uno nuevo en el otro dispositivo.",
  deadLink: "Ese enlace ya no funciona: su clave cambió o no tiene nada guardado.",
  tooMuch: "Los dos dispositivos tienen demasiadas partidas o grupos para unirlos.",
  linked: (count) => `¡Vinculado! Este dispositivo tiene ahora ${games(count)}.`,
  alreadyLinked: "Este dispositivo ya estaba vinculado.",
  shutOut:
    "Este dispositivo se desvinculó. Sus partidas siguen aquí, y puedes volver a vincularlo en Ajustes.",
  playedBefore: "¿Ya jugabas en el navegador? La app instalada empieza vacía.",
  bringGames: "Traer mis partidas",

  whyRecovery:
    "Tus partidas solo están en este navegador. Safari las borra tras una semana sin entrar, y una app instalada en un iPhone empieza sin ellas.",
  howRecovery:
    "Con un enlace de rescate las recuperas. Para crearlo, tus partidas se guardan en el servidor de este sitio, sin nombre ni cuenta.",
  makeLink: "Crear mi enlace",
  fileInstead: "Prefiero una copia en un archivo",
  keepLink:
    "Guarda este enlace en un lugar seguro, como tus notas. Ábrelo en cualquier navegador y recuperarás tus partidas, rachas y grupos.",
  linkMessage: "Mi enlace de rescate de Wordgrid. No compartir.",
  linkIsSecret: "No lo compartas: quien lo tenga puede jugar en tu nombre.",
  beforeInstalling:
    "¿Vas a instalar Wordgrid en tu pantalla de inicio? Copia antes el enlace y pégalo cuando la app lo pida.",

  stopOrShutOut: "Desvincular, bloquear o eliminar",
  undoings: {
    unlink: {
      action: "Desvincular este dispositivo",
      question: "¿Desvincular este dispositivo?",
      warning:
        "Conserva sus partidas y sigue con un perfil nuevo. Tu historial y tus grupos se quedan en tus otros dispositivos y en tu enlace de rescate.",
      yes: "Desvincular",
      done: "Este dispositivo ya no está vinculado.",
    },
    changeSecret: {
      action: "Bloquear un dispositivo perdido",
      question: "¿Bloquear los demás dispositivos?",
      warning:
        "Se cambia la clave que comparten tus dispositivos, así que tu enlace de rescate también deja de funcionar. Este dispositivo lo conserva todo, y puedes volver a vincular los demás.",
      yes: "Cambiar la clave",
      done: "Tu clave cambió. Vuelve a vincular tus otros dispositivos y guarda un nuevo enlace de rescate.",
    },
    deleteFromServer: {
      action: "Eliminar del servidor",
      question: "¿Eliminar tus datos del servidor?",
      warning:
        "Se eliminan de allí tus partidas sincronizadas, sales de tus grupos y se desvinculan todos los dispositivos. Cada uno conserva sus partidas. Tus resultados siguen en el ranking, sin relación con nadie.",
      yes: "Eliminar",
      done: "El servidor ya no guarda tus partidas ni tus grupos.",
    },
  },
  eraseUnlinks:
    "Se perderán todas las partidas, rachas y ajustes de este navegador, y quedará desvinculado. Tus otros dispositivos y tu enlace de rescate seguirán funcionando, porque el servidor conserva su copia.",
  eraseLeavesGroups:
    "Se perderán todas las partidas, rachas y ajustes de este navegador. Tu apodo seguirá en tus grupos, pero nadie podrá volver a jugar con él.",
  eraseAndLeave: "Salir también de mis grupos",
  eraseLeavesNote:
    "Si un grupo es tuyo, pasa a otro miembro. Una copia recupera las partidas, pero no los grupos. Para conservar tu sitio, cancela y crea antes un enlace de rescate.",
  eraseOnServer: "Eliminar también mis partidas y grupos del servidor",
  eraseOnServerNote: "Los demás dispositivos se desvinculan y conservan sus partidas.",
} satisfies Translation<"sync">;
