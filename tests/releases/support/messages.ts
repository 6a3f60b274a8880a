import { createHash } from "node:crypto";
import {
  createFileRegistry,
  fromBinary,
  fromJson,
  toBinary,
  toJson,
  type DescMessage,
  type JsonValue,
  type Registry,
} from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import type { UpdateJson } from "@released/update";
import type { ClientMessageJson, ServerMessageJson } from "@released/wire";

/** Encodes and decodes with one release's schema, so fields added since then are not seen. */
export class Messages {
  private readonly registry: Registry;

  /** `protocol` is the version that the release's clients give in their hello. */
  constructor(
    image: Uint8Array,
    public protocol = 1,
  ) {
    this.registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, image));
  }

  encodeRequest(message: ClientMessageJson): Uint8Array {
    return this.encode("ClientMessage", message);
  }

  decodeRequest(frame: Uint8Array): ClientMessageJson {
    return this.decode("ClientMessage", frame) as ClientMessageJson;
  }

  decodeAnswer(frame: Uint8Array): ServerMessageJson {
    return this.decode("ServerMessage", frame) as ServerMessageJson;
  }

  sha256(updates: UpdateJson[]): string {
    const hash = createHash("sha256");
    for (const update of updates) hash.update(this.encode("Update", update));
    return hash.digest("hex");
  }

  /** The JSON names of the fields in a message's oneofs. */
  kindsOf(name: string): string[] {
    return this.schema(name).oneofs.flatMap(({ fields }) => fields.map((field) => field.jsonName));
  }

  private encode(name: string, message: JsonValue): Uint8Array {
    const schema = this.schema(name);
    return toBinary(schema, fromJson(schema, message));
  }

  private decode(name: string, bytes: Uint8Array): JsonValue {
    const schema = this.schema(name);
    return toJson(schema, fromBinary(schema, bytes));
  }

  private schema(name: string): DescMessage {
    const schema = this.registry.getMessage(`garrison.v1.${name}`);
    if (!schema) throw new Error(`The frozen messages have no ${name}.`);
    return schema;
  }
}

const ENVELOPE_FIELDS = ["request", "hostKey"];

/** Names a request down to its order or ruling: "join", "giveOrder.move", "doAct.ruling.pause". */
export function requestKind(message: ClientMessageJson): string {
  const { giveOrder, doAct, ruleAsHost } = message;
  const levels = [message, giveOrder?.order ?? doAct?.act, (doAct?.act ?? ruleAsHost)?.ruling];
  return levels
    .flatMap((level) => Object.keys(level ?? {}))
    .filter((field) => ![...ENVELOPE_FIELDS, "reason"].includes(field))
    .join(".");
}

/** The matches in an answer that lists some: the archive, the open seats or a seat list. */
export function matchesListed({ matches, openSeats, seatList }: ServerMessageJson) {
  const summaries = (openSeats?.matches ?? seatList?.seats)?.map(({ summary }) => summary);
  return (matches?.matches ?? summaries)?.map((summary) => summary?.match ?? "");
}

/** Names an answer, with a refusal's code: "joined", "refusal.CODE_STALE". */
export function answerKind(message: ServerMessageJson): string {
  if (message.refusal) return `refusal.${message.refusal.code ?? ""}`;
  return Object.keys(message).find((field) => !ENVELOPE_FIELDS.includes(field)) ?? "unknown";
}
