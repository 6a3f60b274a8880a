// Works every die out again from the published seed, by the method in docs/protocol.md. A page on
// plain http:// has no `crypto.subtle`, so the hashes come from a library.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils";
import type { Role } from "@proto/basics";
import type { MatchInfo } from "@proto/update";
import type { SavedMatch } from "../browser/saved-matches";
import type { MatchLog } from "../log/match-log";
import { counted } from "../model/format";
import { roleOf, SIDES } from "../model/sides";
import type { RecordedDie } from "./match-file";

function bigEndian(number: number, bytes: 1 | 4 | 8): Uint8Array {
  const eight = new Uint8Array(8);
  new DataView(eight.buffer).setBigUint64(0, BigInt(number));
  return eight.subarray(-bytes);
}

const nonceOf = ({ seats }: MatchInfo, role: Role) =>
  seats.find((seat) => seat.role === role)?.nonce ?? new Uint8Array();

function faceOf(
  info: MatchInfo,
  seed: Uint8Array,
  { stream, sides }: RecordedDie,
  counter: number,
): number {
  const nonces = SIDES.map((side) => nonceOf(info, roleOf(side)));
  const name = concatBytes(
    utf8ToBytes("garrison-die-1"),
    ...nonces.flatMap((nonce) => [bigEndian(nonce.length, 1), nonce]),
    bigEndian(stream, 1),
    bigEndian(counter, 8),
  );
  const uneven = Math.floor(2 ** 32 / sides) * sides;
  for (let attempt = 0; ; attempt++) {
    const digest = hmac(sha256, seed, concatBytes(name, bigEndian(attempt, 4)));
    const number = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    if (number < uneven) return (number % sides) + 1;
  }
}

function checkCommitments(info: MatchInfo, saved: SavedMatch): void {
  if (bytesToHex(sha256(info.seed)) !== (saved.commitment ?? bytesToHex(info.commitment))) {
    throw new Error("The seed is not the one that the server committed to before play.");
  }
  for (const role of SIDES.map(roleOf)) {
    const sent = saved.nonces?.[role];
    if (sent && sent !== bytesToHex(nonceOf(info, role))) {
      throw new Error("The server did not use the share of the dice that this browser gave it.");
    }
  }
}

/** Checks each fresh seed against its commitment, and against the one announced at its restore. */
function checkFreshCommitments({ freshDice }: MatchInfo, { entries }: MatchLog): void {
  const hashes = freshDice.map(({ seed }) => bytesToHex(sha256(seed)));
  const announced = entries.flatMap(({ notice }) =>
    notice?.kind.case === "restored" ? [bytesToHex(notice.kind.value.commitment)] : [],
  );
  if (
    freshDice.some(({ commitment }, index) => bytesToHex(commitment) !== hashes[index]) ||
    announced.some((commitment) => !hashes.includes(commitment))
  ) {
    throw new Error("A fresh seed is not the one that the server committed to after a restore.");
  }
}

/** Each stream counts on through a restore. */
function checkFaces(info: MatchInfo, diceBySeed: RecordedDie[][]): void {
  const seeds = [info.seed, ...info.freshDice.map(({ seed }) => seed)];
  const rolled = diceBySeed.flatMap((dice, at) => dice.map((die) => ({ die, seed: seeds[at] })));
  const counters = new Map<number, number>();
  for (const [index, { die, seed }] of rolled.entries()) {
    const counter = counters.get(die.stream) ?? 0;
    counters.set(die.stream, counter + 1);
    if (!seed || die.sides < 1 || die.face !== faceOf(info, seed, die, counter)) {
      throw new Error(`Die ${index + 1} of the match does not follow from the seed.`);
    }
  }
}

/** A sentence to add for a match that was restored from a backup. */
function aboutRestores({ freshDice }: MatchInfo, saved: SavedMatch): string {
  if (freshDice.length === 0) return "";
  const seen = freshDice.every(({ commitment }) =>
    saved.freshCommitments?.includes(bytesToHex(commitment)),
  );
  return (
    ` After ${counted(freshDice.length, "restore", "restores")} from a backup, the dice follow from` +
    ` a fresh seed, whose commitment this browser ${seen ? "saved" : "did not see before the end"}.`
  );
}

/**
 * Checks that each die in the log is in the match file, which could be sound beside a false log.
 */
function checkShown({ entries }: MatchLog, dice: RecordedDie[]): void {
  const unclaimed = dice.map(({ sides, face }) => `${face}/${sides}`);
  const rolls = entries.flatMap(({ event, notice }) => event?.rolls ?? notice?.roll ?? []);
  for (const { sides, faces } of rolls) {
    for (const face of faces) {
      const index = unclaimed.indexOf(`${face}/${sides}`);
      if (index < 0) throw new Error("The log shows dice that are not in the match’s record.");
      unclaimed.splice(index, 1);
    }
  }
}

/**
 * Returns a sentence that says what was verified, or throws an error that names the first fault.
 */
export function checkDice(log: MatchLog, diceBySeed: RecordedDie[][], saved: SavedMatch): string {
  const { info } = log;
  if (!info?.seed.length) throw new Error("The server has not published the seed.");
  checkCommitments(info, saved);
  checkFreshCommitments(info, log);
  checkFaces(info, diceBySeed);
  const dice = diceBySeed.flat();
  checkShown(log, dice);
  const promise = saved.commitment
    ? "the commitment that this browser saved while the match was in play"
    : "the match’s commitment, though this browser did not see that before the end";
  return `Checked ${counted(dice.length, "die", "dice")}: all follow from the seed, which fits ${promise}.${aboutRestores(info, saved)}`;
}
