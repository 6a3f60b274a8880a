import { create } from "@bufbuild/protobuf";
import { Opening_Kind, SkirmishSectionSchema } from "@proto/skirmish";
import type { FileRules } from "../../../editor/file/file-rules";

export const OPENINGS: Record<string, Opening_Kind> = {
  door: Opening_Kind.DOOR,
  "barred door": Opening_Kind.DOOR,
  gate: Opening_Kind.DOOR,
  window: Opening_Kind.WINDOW,
  "upper window": Opening_Kind.UPPER_WINDOW,
  slit: Opening_Kind.SLIT,
  doorway: Opening_Kind.DOORWAY,
};

export const SKIRMISH_FILE_RULES: FileRules = {
  newUnitKeys: { models: 10 },

  references: [
    { from: "sections/openings/to", to: ["sections/name"] },
    { from: "sections/structure", to: ["structures/name"], standard: "timber-house" },
    { from: "army/units/profile", to: ["profiles/name"], standard: "man" },
    { from: "army/units/weapon", to: ["weapons/name"] },
    { from: "profiles/like", to: ["profiles/name"], backward: true },
    { from: "weapons/like", to: ["weapons/name"], backward: true },
    { from: "structures/like", to: ["structures/name"], backward: true },
  ],

  completeSection(section) {
    section.add("openings", { kind: "door", wall: "south" });
  },

  joinSections(section, next) {
    section.add("openings", { kind: "doorway", to: next.name });
  },

  sketchSection: (file, section) => ({
    plain: section.flag("plain", file.flag("plain_buildings")),
    skirmish: create(SkirmishSectionSchema, {
      structure: { name: (section.word("structure") || "timber-house").replace(" ", "-") },
      roofless: section.flag("roofless"),
      parapet: section.flag("parapet"),
    }),
  }),

  sketchOpening: (opening) => ({
    kind: OPENINGS[opening.word("kind")] ?? Opening_Kind.UNSPECIFIED,
  }),
};
