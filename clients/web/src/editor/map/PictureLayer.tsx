import { useEffect, useMemo } from "preact/hooks";
import { Pin } from "../../drawing/MapFrame";
import { coveringRect, svgPoints } from "../../drawing/svg";
import { useLoaded } from "../../ui/hooks";
import type { LaidPicture } from "../drafts/draft-store";
import { ItemShape } from "./ItemShape";
import { useEditor } from "../state/editor-state";
import { readImage } from "../picture/image-store";
import { spotOfMark } from "../picture/scaling";

/** Absent until it is read, and null if the browser no longer has it. */
export const useImage = (id: string) =>
  useLoaded(async () => (await readImage(id)) ?? null, [id]).value;

function Image({ picture: { image: id, box, opacity } }: { picture: LaidPicture }) {
  const image = useImage(id);
  const url = useMemo(
    () => (image ? URL.createObjectURL(new Blob([image.bytes], { type: image.type })) : ""),
    [image],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  if (!url) return null;
  return <image href={url} opacity={opacity} preserveAspectRatio="none" {...coveringRect(box)} />;
}

/**
 * The picture. It shows through the terrain, so that a road can be traced across a hill, and what
 * has been traced is outlined on it.
 */
export function PictureLayer() {
  const { picture, items } = useEditor();
  const laid = picture.laid.value;
  if (!laid || laid.hidden) return null;
  return (
    <g class="underlay">
      <Image picture={laid} />
      {items.value.map(
        (item) => item.kind === "terrain" && <ItemShape key={item.entry.id} item={item} />,
      )}
    </g>
  );
}

/** The picture's frame and the points that scale it, while it is in hand. */
export function PictureMarks() {
  const { picture, layingPicture } = useEditor();
  const laid = picture.laid.value;
  if (!laid || !layingPicture.value) return null;
  const spots = picture.marks.value.map((mark) => spotOfMark(laid.box, mark));
  return (
    <g class="grips">
      <rect class="chosen" {...coveringRect(laid.box)} />
      <polyline points={svgPoints(spots)} />
      {spots.map((spot, index) => (
        <Pin key={index} spot={spot}>
          <g data-thing={`mark:${index}`}>
            <circle class="grasp" r={18} />
            <path class="cursor" d="M-10 0H10M0-10V10" />
            <circle cx={15} cy={-15} r={9} />
            <text x={15} y={-11}>
              {"AB"[index]}
            </text>
          </g>
        </Pin>
      ))}
    </g>
  );
}
