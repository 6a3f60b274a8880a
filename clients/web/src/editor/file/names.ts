// Matching names as the server does, in `base/names.cpp`.

/** Spellings that fold alike are one name. */
export const folded = (text: string) =>
  text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[ \t_-]+/g, " ")
    .replace(/^ | $/g, "");

export const sameName = (a: string, b: string) => folded(a) === folded(b);

/** Text in one Unicode form and case, with the keyboard's spaces, dashes and quotation marks. */
export const caseFolded = (text: string) =>
  text
    .replace(/['‘’‚‛‹›ʻʼ`´′＇]/g, "'")
    .replace(/(?!')[\p{Quotation_Mark}″]/gu, '"')
    .replace(/\p{Dash}/gu, "-")
    .replace(/[\p{White_Space}\u2800]/gu, " ")
    .replaceAll("、", ",")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKD")
    // JavaScript has no case folding. Going by way of capitals turns "ẞ" and "ß" into "ss".
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFKC");

/** The form in which keys and fixed words are compared, and names as a last resort. */
export function looseForm(text: string): string {
  // Nearly every key is plain, and a drag looks up thousands of them for each frame.
  if (/^[\w -]*$/.test(text)) return folded(text);
  const unaccented = caseFolded(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  return folded(unaccented.normalize("NFC"));
}

export const sameWord = (a: string, b: string) => looseForm(a) === looseForm(b);

const FORMS = [folded, (text: string) => folded(caseFolded(text)), looseForm];

/** The name that is nearest to the typed one; none if several are equally near. */
export function nameMeant(typed: string, names: readonly string[]): string | undefined {
  for (const form of FORMS) {
    const wanted = form(typed);
    const [first, ...others] = names.filter((name) => form(name) === wanted);
    if (first !== undefined) return others.every((it) => sameName(it, first)) ? first : undefined;
  }
  return undefined;
}

/** Whether a typed name refers to `name`, and not to a nearer one among `names`. */
export function refersTo(typed: string, name: string, names: readonly string[]): boolean {
  const meant = nameMeant(typed, names);
  return meant !== undefined && sameName(meant, name);
}
