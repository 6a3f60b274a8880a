/** A name in a few letters: "Axe Orcs" is "AO", "12th Foot" is "12F" and "Guard" is "Gua". */
export function initials(name: string): string {
  const words = name.match(/(?:\d+\/(?=\d))?[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? [name];
  const start = (word: string, letters: number) =>
    /^[\d/]+/.exec(word)?.[0] ?? Array.from(word).slice(0, letters).join("");
  return words
    .slice(0, 3)
    .map((word) => start(word, words.length === 1 ? 3 : 1))
    .join("");
}
