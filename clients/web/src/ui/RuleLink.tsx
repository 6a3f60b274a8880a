import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Failure } from "../net/connection";
import { Dialog } from "./Dialog";
import { useLoaded } from "./hooks";

const shownRule = signal<string | undefined>(undefined);

const ruleHref = (rule: string) => `rules.html#${rule}`;

/** A rule's id. A click shows the rule without leaving the table. */
export function RuleLink({ rule, tabIndex }: { rule: string; tabIndex?: number }) {
  if (!rule) return null;
  const show = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    shownRule.value = rule;
  };
  return (
    <a
      class="rule"
      href={ruleHref(rule)}
      title={`Read rule ${rule}`}
      tabIndex={tabIndex}
      onClick={show}
    >
      {rule}
    </a>
  );
}

/** The server's reason, with a link to the rule. */
export function FailureText({ failure: { rule, text } }: { failure: Failure }) {
  const prefixed = rule && text.startsWith(`${rule}: `);
  return (
    <span class={prefixed ? "sentence" : undefined}>
      {prefixed ? text.slice(rule.length + 2) : text} <RuleLink rule={rule} />
    </span>
  );
}

/** Why something was refused. */
export function FailureNote({ failure }: { failure?: Failure }) {
  if (!failure) return null;
  return (
    <p class="problem" role="alert">
      <FailureText failure={failure} />
    </p>
  );
}

async function readRule(rule: string): Promise<Element> {
  const page = await (await fetch("rules.html")).text();
  const section = new DOMParser().parseFromString(page, "text/html").getElementById(rule);
  if (!section) throw new Error(`The rulebooks have no rule ${rule}.`);
  return section;
}

function RuleText({ rule }: { rule: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const { value: section, failure } = useLoaded(() => readRule(rule), [rule]);
  useEffect(() => holder.current?.replaceChildren(section ?? ""), [section]);
  const followLink = (event: MouseEvent) => {
    const target = (event.target as Element).closest("a")?.hash.slice(1);
    if (!target) return;
    event.preventDefault();
    shownRule.value = target;
  };
  return (
    <>
      <div ref={holder} class="prose" onClick={followLink} />
      <FailureNote failure={failure} />
      <a href={ruleHref(rule)} target="_blank">
        Open the rulebook
      </a>
    </>
  );
}

export function RuleDialog() {
  const rule = shownRule.value;
  if (!rule) return null;
  return (
    <Dialog title="From the rules" onClose={() => (shownRule.value = undefined)}>
      <RuleText rule={rule} />
    </Dialog>
  );
}
