import { BRIGADE_EDITOR } from "../rule-sets/brigade/editor/brigade-editor";
import { SKIRMISH_EDITOR } from "../rule-sets/skirmish/editor/skirmish-editor";
import type { EditorRuleSets } from "./state/editor-rule-set";

/**
 * The editor's rule sets. They are apart from the page's, so that players never fetch the forms.
 */
export const EDITOR_RULE_SETS: EditorRuleSets = [BRIGADE_EDITOR, SKIRMISH_EDITOR];
