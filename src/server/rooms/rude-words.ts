/**
 * These model-written lists fit the languages' obscene words and slurs to nicknames. All are in plain lower-case letters.
 * A listed word of six letters or more is rude wherever it is in a name, and a shorter one only as a word of its own.
 */
const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** These are rude as names, though the games have no need to list them. */
export const ALSO_RUDE: readonly string[] = words(`
  anal anus penis vagina vulva scrotum testicle testicles ballsack nutsack sex sexy semen sperm erection nipple nipples
  rapist raper pedo paedo pedophile paedophile incest prick buttplug bumhole nonce knobhead deeznuts ligma
  suckmy lickmy eatmy isgay urgay mikehunt bendover onlyfans pornhub xvideos hitler nazi nazis siegheil kukluxklan
  killyourself stfu gtfo wtf idiot moron stupid
  fck fcking fcker fuk fuks fuker fukker fuking fukin fukyou fuq fux fock fook fack fcuk phuck azz arsh asshol btch biatch biotch beotch bytch
  shyt sht shitass dik dck kunt cnt niga nigg niggr nibba cawk pusy pussi pron wnker
  pene sexo violador pedofilo zorra mamon capullo chupame chupamela tetona hijodeputa hdp ctm ptm kulo estupido estupida idiota imbecil
  sexe vagin violeur suceur suceuse batard tamere fdp ntm tagueule trouduc trouducul groscon salecon petitcon ptitcon vieuxcon
  grossebite mabite niqueta petitebite abruti debile cretin
  schwanz hoden kinderschander vergewaltiger missgeburt huso hurenkind wixer wixxer wixen wichsa arschgeige schwul pisskopf vollidiot
`);

/** Matches the pictures and codes that are rude with no word. */
export const RUDE_SIGNS: RegExp = /[🖕🍆卐卍]|8=+D|\b(kkk|1488)\b/iu;

/** These are short, but hardly any name holds them by chance, so they are rude wherever they are. */
export const RUDE_ANYWHERE: readonly string[] = words(`
  fuck fck fcuk phuck shit bitch btch cunt whore slut porn dildo jizz penis pussy twat wank nigga boobs titty horny
  joder puta puto merde fick fotze votze wichs wixer arsch neger nutte
`);

/** These are long, but lie within harmless words, as in Monique's or therapist. They are rude only as words of their own. */
export const RUDE_AS_WORDS: readonly string[] = words(`
  niquee niquees niquent niquer niquera niquerai niques niquez niquons niquais niquait niquaient rapist
`);

/** These are ordinary words too, so they are rude only as a whole nickname: Shark Bite and Pan con queso are taken. */
export const RUDE_ALONE: readonly string[] = words(`
  ano anos con cons conne bite bites nique rape gode douche schwanz hoden pedo spick kraut homo tit crip gimp
  abo abos bakra gip gips gipper goy mong munt chola cholas gringo gringa gringos gringas limey lez yid cooly coolie coolies pommy
  marrano sarasa mear meada meado jodia jode joda folle folles follo teta culea shat rital chies chiee chiez fout mose mosen itzig
`);

/** These listed words are common names, or harmless in one of the languages, and are never refused. */
export const NOT_RUDE: readonly string[] = words(`
  nancy nancys nance nances nancies jacky jackies mick micks hun huns hebe mammy mammie mammies sakai sakais ponce
  mongol mongols oriental orientals bosche gipsen sheeny sheeney sheenie jodi jodan chie burne burnes zambo
`);

/** A rude word that lies within one of these parts of real names and words does not count. */
export const HARMLESS_PARTS: readonly string[] = words(`
  ashita eshita ishita oshita ushita shital shitij ashito ishito oshito shiite kshit arshit nishit rishit rashit scunthorpe
  cummings dickman wankhede slutsk swank schwank thorny poorn pornchai pornthip riporn taporn maporn
  marsch marsche barsch harsch warsch onegger enegger inegger fickle fickert maricar
  diputa computa disputa imputa amputa reputac rajputa computo caputo saputo
  assess cull goddess mongoos peculiar prickle rapper scrap therapist trimming fackel schleuse
`);

/** A short rude word is still a word of its own when it runs on from these, as in bigdick. */
export const WORDS_BEFORE: readonly string[] = words(`
  x big lil little tiny huge fat hairy smelly dumb lazy bad hot wet super mega ultra mr mrs miss sir dr the my your ur you im iam isa
  ilove love ilike like eat eats suck sucks lick licks kiss kick butt king lord master captain pro
  el tu mi gran senor cara come chupa hijode
  le ton ta mon gros grosse petit petite ptit sale filsde tetede troudu
  der dein deine mein meine herr dicke dicker kleine kleiner grosser
`);

/** It is also one when it runs into these, as in dickface. */
export const WORDS_AFTER: readonly string[] = words(`
  x face head hole hat wipe bag breath butt boy girl lady guy man king queen lord master monster muncher slayer hunter gamer
  lover eater sucker licker kisser kicker off you me
  madre gordo gorda grande loco loca
  kopf gesicht loch sohn kind
`);
