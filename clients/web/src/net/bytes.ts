// `getRandomValues` is the one part of `crypto` that a page on plain http:// is given.
export const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));

export const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const newSeatKey = () => hex(randomBytes(20));
