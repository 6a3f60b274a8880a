import { isMessage } from "@bufbuild/protobuf";
import type { Side } from "@proto/basics";
import { PartSchema } from "@proto/position";
import type { Visitor } from "./visitor";

/** Every value at any depth of the frames that a browser has been sent. */
export function everythingSentTo({ frames }: Visitor): unknown[] {
  const within = (value: unknown): unknown[] =>
    typeof value === "object" && value && !ArrayBuffer.isView(value)
      ? [value, ...Object.values(value).flatMap(within)]
      : [value];
  return within(frames);
}

export const wordsSentTo = (visitor: Visitor) =>
  everythingSentTo(visitor)
    .filter((value) => typeof value === "string")
    .join("\n");

/** The parts of a side inside sections that a browser has ever been told of. */
export const garrisonsSentTo = (visitor: Visitor, side: Side) =>
  everythingSentTo(visitor)
    .filter((value) => isMessage(value, PartSchema))
    .filter((part) => part.side === side && part.section !== 0);
