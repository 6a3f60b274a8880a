import type { View } from "../model/view";
import { BRIGADE } from "./brigade/brigade";
import type { RuleSet } from "./interface/rule-set";
import { SKIRMISH } from "./skirmish/skirmish";

const RULE_SETS: [RuleSet, ...RuleSet[]] = [BRIGADE, SKIRMISH];

/** A view's rule set. An editor's draft may name none that exists, and is drawn under the first. */
export const ruleSetOf = ({ scenario }: Pick<View, "scenario">): RuleSet =>
  RULE_SETS.find(({ name }) => name === scenario.rules) ?? RULE_SETS[0];
