import { bytesToHex } from "@noble/hashes/utils";

/** Uses the one part of `crypto` that a page on plain http:// is given. */
export const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));

export const newSeatKey = () => bytesToHex(randomBytes(20));
