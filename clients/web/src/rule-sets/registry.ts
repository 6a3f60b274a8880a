import type { View } from "../model/view";
import { BRIGADE } from "./brigade/brigade";
import type { RuleSet } from "./interface/rule-set";
import { SKIRMISH } from "./skirmish/skirmish";

const RULE_SETS: [RuleSet, ...RuleSet[]] = [BRIGADE, SKIRMISH];

/** A view's rule set. An editor's draft may name none that exists, and is drawn under the first. */
export const ruleSetOf = ({ scenario }: Pick<View, "scenario">): RuleSet =>
  RULE_SETS.find(({ name }) => name === scenario.rules) ?? RULE_SETS[0];

/** The lessons themselves are in a page of their own, so that only learners fetch them. */
export const LESSON_CARDS = [
  { name: "skirmish", title: "Skirmish", about: "A few fighters, and every door and window." },
  { name: "brigade", title: "Brigade", about: "Napoleonic brigades and guns fight for a village." },
];

/** For each rule set, the scenario that its lesson leads to. */
export const FIRST_MATCHES = {
  skirmish: { stock: "hamlet", title: "The Hamlet" },
  brigade: { stock: "market-town", title: "Market town" },
};
