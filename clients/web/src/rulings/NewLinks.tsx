import { Side } from "@proto/basics";
import type { LiveMatch } from "../match/live-match";
import { roleOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { CopyField } from "../ui/CopyField";
import { useLoaded } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";

/** The links from reseats, which stay on show until they are claimed or replaced. */
export function NewLinks({ match, view }: { match: LiveMatch; view: View }) {
  const info = match.log.value?.info;
  const free = SIDES.filter((side) =>
    info?.seats.some(({ role, claimed }) => role === roleOf(side) && !claimed),
  );
  // Every reseat and every claim brings a new `info`.
  const { value: links, failure } = useLoaded(
    async () => (free.length > 0 ? match.newLinks() : undefined),
    [info],
  );
  return (
    <>
      {free.map((side) => {
        const link = side === Side.RED ? links?.red : links?.blue;
        const army = view.army(side)?.name ?? "";
        return (
          link && (
            <div key={side} class="banner new-link">
              <p>Send this link to the player of {army}. It stays here until it is claimed.</p>
              <CopyField label={`New link for ${army}`} text={link} />
            </div>
          )
        );
      })}
      <FailureNote failure={failure} />
    </>
  );
}
