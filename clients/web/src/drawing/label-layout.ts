// Measures a map's labels, and puts each where `placeLabels` finds room for it.
import { centreOf, type Box } from "../model/geometry";
import type { Camera } from "./camera";
import { placeLabels, type LabelWish, type Size } from "./label-placement";

export interface LabelRequest extends Omit<LabelWish, "sizes"> {
  /** How many forms the style sheet has for the label, which it picks by `data-form`. */
  forms: number;
}

interface Entry extends LabelRequest {
  /** Its words and classes, which decide its size. */
  content: string;
  /** The sizes of its forms, and all that they depended on when they were measured. */
  measured?: { under: string; sizes: Size[] };
}

/** The width at which a building's label wraps changes in steps, so that it is seldom measured. */
const WRAP_STEP_PX = 16;
/** How far names may stand beyond the table's edge. */
const TABLE_MARGIN_PX = 13;

export class LabelLayout {
  private readonly labels = new Map<HTMLElement, Entry>();
  private readonly troops = new Map<object, Box>();
  private due = false;

  constructor(readonly camera: Camera) {}

  setLabel(element: HTMLElement, request?: LabelRequest): void {
    const looks = [element, ...element.querySelectorAll("span, button")].map((it) => it.className);
    const content = [element.textContent, ...looks].join();
    if (request) this.labels.set(element, { ...this.labels.get(element), ...request, content });
    else this.labels.delete(element);
    this.update();
  }

  /** Keeps labels off a box on the table, for as long as `owner` has one. */
  keepClear(owner: object, box?: Box): void {
    if (box) this.troops.set(owner, box);
    else this.troops.delete(owner);
    this.update();
  }

  /** For when a font has arrived. */
  readonly measureAgain = (): void => {
    for (const entry of this.labels.values()) entry.measured = undefined;
    this.update();
  };

  /** Lays everything out once, before the next paint. */
  update(): void {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => {
      this.due = false;
      this.measure();
      this.place();
    });
  }

  private measure(): void {
    const { scale, lettering, frame } = this.camera;
    const stale = [...this.labels].flatMap(([element, entry]) => {
      const room = entry.stance === "on" ? entry.subject.width * scale.value : 0;
      const wrap = Math.min(Math.floor(room / WRAP_STEP_PX), 12) * WRAP_STEP_PX;
      const under = [wrap, lettering.value, frame.value.width, entry.content].join();
      if (entry.measured?.under === under) return [];
      element.style.setProperty("--room", `${wrap}px`);
      entry.measured = { under, sizes: [] };
      return { element, forms: entry.forms, sizes: entry.measured.sizes };
    });
    // All are changed and then all are read, so that the browser lays out once for each form.
    for (let form = 0; stale.some(({ forms }) => form < forms); form++) {
      const having = stale.filter(({ forms }) => form < forms);
      for (const { element } of having) element.dataset.form = String(form);
      for (const { element, sizes } of having) {
        const { width, height } = element.getBoundingClientRect();
        sizes.push({ width, depth: height });
      }
    }
  }

  private place(): void {
    const { camera } = this;
    const scale = camera.scale.value;
    const inPixels = ({ centre, width, depth, facing }: Box, grown = 0): Box => ({
      centre: { x: (centre?.x ?? 0) * scale, y: (centre?.y ?? 0) * scale },
      width: width * scale + 2 * grown,
      depth: depth * scale + 2 * grown,
      facing,
    });
    const wishes = [...this.labels.values()].map(({ subject, stance, rank, measured }) => ({
      subject: inPixels(subject),
      stance,
      rank,
      sizes: measured?.sizes ?? [],
    }));
    const places = placeLabels(wishes, {
      troops: [...this.troops.values()].map((box) => inPixels(box)),
      table: inPixels(camera.table, TABLE_MARGIN_PX),
      frame: inPixels(camera.inSight, -4),
    });
    for (const [index, element] of [...this.labels.keys()].entries()) {
      const place = places[index];
      element.toggleAttribute("data-placed", !!place);
      if (!place) continue;
      const { x, y } = centreOf(place.box);
      if (element.dataset.form !== String(place.form)) element.dataset.form = String(place.form);
      element.style.setProperty("--x", (x / scale).toFixed(1));
      element.style.setProperty("--y", (y / scale).toFixed(1));
    }
  }
}
