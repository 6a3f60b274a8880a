import type { Unit } from "@proto/scenario";
import { profileOf } from "./troops";

/** A skirmish unit's profile. */
export function Characteristics({ unit }: { unit: Unit }) {
  const profile = profileOf(unit);
  if (!profile) return null;
  const columns = Object.entries({
    M: profile.movement,
    WS: profile.weaponSkill,
    BS: profile.ballisticSkill,
    S: profile.strength,
    T: profile.toughness,
    W: profile.wounds,
    I: profile.initiative,
    A: profile.attacks,
    Ld: profile.leadership,
    Save: profile.save ? `${profile.save}+` : "–",
  });
  return (
    <dl class="profile">
      {columns.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
