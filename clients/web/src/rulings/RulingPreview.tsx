import { Role } from "@proto/basics";
import type { RulingPreview as Preview, RulingPreview_Told as Told } from "@proto/ruling";
import type { Scenario } from "@proto/scenario";
import { RoleName } from "../ui/Roles";

type Share = Pick<Told, "lines" | "changes">;

const Sentences = ({ lines, changes }: Share) => (
  <>
    {lines.map((line, index) => (
      <p key={index}>
        <q>{line}</q>
      </p>
    ))}
    {changes.map((change, index) => (
      <p key={index} class="quiet">
        {change}
      </p>
    ))}
  </>
);

/** One role's share. If it has the whole, only what it has besides is spelt out. */
function RoleShare({ told, whole }: { told: Share; whole: Share }) {
  const [all, own] = [whole, told].map(({ lines, changes }) => [...lines, ...changes]);
  if (!own?.length) return <p>Told nothing.</p>;
  if (!all?.every((sentence, index) => own[index] === sentence)) return <Sentences {...told} />;
  return (
    <>
      <p>Told all of it.</p>
      <Sentences lines={[]} changes={own.slice(all.length)} />
    </>
  );
}

/** What a ruling will do, and what each other role will be told. */
export function RulingPreview({ preview, scenario }: { preview: Preview; scenario: Scenario }) {
  const whole = preview.told.find(({ role }) => role === Role.UMPIRE);
  if (!whole) return null;
  return (
    <>
      <section aria-label="What it will do">
        <h3>What it will do</h3>
        <Sentences {...whole} />
        {preview.dependsOnDice && <p class="note">Dice decide what follows.</p>}
      </section>
      <section aria-label="What each role will be told">
        <h3>What each role will be told</h3>
        <dl>
          {preview.told
            .filter((told) => told !== whole)
            .map((told) => (
              <div key={told.role}>
                <dt>
                  <RoleName scenario={scenario} role={told.role} />
                </dt>
                <dd>
                  <RoleShare told={told} whole={whole} />
                </dd>
              </div>
            ))}
        </dl>
      </section>
    </>
  );
}
