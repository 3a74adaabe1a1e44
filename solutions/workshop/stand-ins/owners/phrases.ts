export interface Phrases {
  units(list: string): string;
  notFound(unitId: string): string;
  noEntries(unitId: string): string;
  lease(unitId: string, tenant: string, rent: string): string;
  statement(unitId: string, month: string, total: string): string;
  invoice(unitId: string, supplier: string, amount: string): string;
  noUnits: string;
  toolFailed: string;
}

const ENGLISH: Phrases = {
  units: (list) => `These are your units: ${list}.`,
  notFound: (unit) => `I cannot find ${unit} among your units.`,
  noEntries: (unit) => `There is nothing on record about that for ${unit}.`,
  lease: (unit, tenant, rent) =>
    `The tenant of ${unit} is ${tenant}, and the rent is ${rent}.`,
  statement: (unit, month, total) =>
    `The total of the ${month} statement for ${unit} is ${total}.`,
  invoice: (unit, supplier, amount) =>
    `There is an invoice from ${supplier} for ${unit}: ${amount}.`,
  noUnits: "There are no units in your account.",
  toolFailed: "I could not look that up. Are you signed in?",
};

const SPANISH: Phrases = {
  units: (list) => `Estas son las viviendas de su cuenta: ${list}.`,
  notFound: (unit) => `No encuentro ${unit} en la lista de sus viviendas.`,
  noEntries: (unit) => `No hay datos de eso para la vivienda ${unit}.`,
  lease: (unit, tenant, rent) =>
    `El inquilino de ${unit} es ${tenant}, y el alquiler es de ${rent}.`,
  statement: (unit, month, total) =>
    `El total del extracto de ${month} para ${unit} es de ${total}.`,
  invoice: (unit, supplier, amount) =>
    `Hay una factura de ${supplier} para ${unit}: ${amount}.`,
  noUnits: "No hay viviendas en su cuenta.",
  toolFailed: "No he podido consultar los datos. ¿Ha iniciado la sesión?",
};

const GERMAN: Phrases = {
  units: (list) => `Das sind Ihre Wohnungen: ${list}.`,
  notFound: (unit) => `Ich finde ${unit} nicht unter Ihren Wohnungen.`,
  noEntries: (unit) => `Dazu ist für ${unit} nichts gespeichert.`,
  lease: (unit, tenant, rent) =>
    `Der Mieter von ${unit} ist ${tenant}, und die Miete beträgt ${rent}.`,
  statement: (unit, month, total) =>
    `Die Summe der Abrechnung ${month} für ${unit} ist ${total}.`,
  invoice: (unit, supplier, amount) =>
    `Es gibt eine Rechnung von ${supplier} für ${unit}: ${amount}.`,
  noUnits: "Für Sie ist keine Wohnung gespeichert.",
  toolFailed: "Ich konnte das nicht nachsehen. Sind Sie angemeldet?",
};

/** Guesses the question's language from a few common words. */
export function phrasesFor(question: string): Phrases {
  if (/[¿ñ]|\b(cuál|cuánto|mis?|tengo|el|del)\b/i.test(question)) {
    return SPANISH;
  }
  if (/\b(wie|welche|wer|meine?[nmr]?|ich|ist|der)\b/i.test(question)) {
    return GERMAN;
  }
  return ENGLISH;
}
