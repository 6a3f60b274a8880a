import { capitalised } from "../../model/words";
import { useBench, type Bench } from "../bench";
import { ARMOURY, freeName } from "../file/edits";
import type { Entry } from "../file/entry";
import { baseOf, CHARACTERISTICS, shelved, SIZES, SPREADS, type Shelf } from "./armoury";
import { EntryList } from "./EntryList";
import { FlagKey, NameKey, NumberKey, Row, WordKey } from "./fields";

const WORDS: Partial<Record<string, string[]>> = { size: SIZES, spread: SPREADS };

/** A scenario's own profiles, weapons and structures. */
export function ArmouryPanel() {
  const bench = useBench();
  return (
    <div class="form">
      <p class="quiet">
        Each starts like a stock one and changes what you fill in. Units and buildings can then use
        it.
      </p>
      {ARMOURY.map((shelf) => {
        const one = shelf.slice(0, -1);
        return (
          <EntryList
            key={shelf}
            title={capitalised(shelf)}
            entries={bench.file.list(shelf)}
            summaryOf={(entry) => `like ${baseOf(entry, shelved(bench, shelf, entry)).name}`}
            formOf={(entry) => <Custom shelf={shelf} entry={entry} />}
            adding={`Add a ${one}`}
            add={(file) => file.add(shelf, { name: freeName(file, `New ${one}`) })}
          />
        );
      })}
    </div>
  );
}

/** A war machine and a bow have different keys, so those that no longer apply are dropped. */
function setLike(bench: Bench, entry: Entry, known: Entry[], like?: string): void {
  bench.edit(entry, (it) => {
    const old = baseOf(it, known);
    it.set("like", like);
    for (const key of Object.keys(old.table)) {
      if (!baseOf(it, known).has(key)) it.set(key);
    }
  });
}

/** One control for each key that the entry which it is like has. */
function Custom({ shelf, entry }: { shelf: Shelf; entry: Entry }) {
  const bench = useBench();
  const known = shelved(bench, shelf, entry);
  const base = baseOf(entry, known);
  const blasts = (entry.word("spread") || base.word("spread")) === "blast";
  const keys = Object.keys(base.table).filter(
    (key) => key !== "name" && key !== "like" && (blasts || !key.startsWith("blast")),
  );
  const flags = keys.filter((key) => typeof base.get(key) === "boolean");
  const control = (name: string) => {
    const words = WORDS[name];
    if (words)
      return <WordKey key={name} of={entry} {...{ name, words }} standard={base.text(name)} />;
    const label = CHARACTERISTICS.includes(name) ? name.toUpperCase() : undefined;
    return <NumberKey key={name} of={entry} {...{ name, label }} standard={base.number(name)} />;
  };
  return (
    <>
      <Row>
        <NameKey of={entry} />
        <WordKey
          of={entry}
          name="like"
          words={known.map(({ name }) => name)}
          standard={entry.has("like") ? undefined : base.name}
          onChange={(like) => setLike(bench, entry, known, like)}
        />
      </Row>
      <div class={`figures ${shelf}`}>
        {keys.filter((key) => !flags.includes(key)).map(control)}
      </div>
      {flags.map((name) => (
        <FlagKey key={name} of={entry} name={name} standard={base.flag(name)} />
      ))}
    </>
  );
}
