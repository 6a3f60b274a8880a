import { computed, signal } from "@preact/signals";
import {
  centreOf,
  clamp,
  INCH,
  wholeTable,
  type Box,
  type Size,
  type Spot,
} from "../model/geometry";

const MARGIN_PX = 14;
const MOST_PX_PER_INCH = 160;
/** The zoom at which labels have their natural size. */
const NATURAL_PX_PER_INCH = 23;
/** Below the first zoom troops are too small to give orders to, and the map closes in to the second. */
const WORKING_PX_PER_INCH = { least: 9, chosen: 15 };

/** Which part of the table fills the map's frame. */
export class Camera {
  /** The size of the map's frame, in pixels. */
  readonly frame = signal({ width: 800, height: 600 });
  /** The centre and scale that the user chose. Until they choose, the whole table is fitted. */
  private readonly position = signal<{ centre: Spot; scale: number } | undefined>(undefined);

  /** Pixels to a hundredth of an inch. */
  readonly scale = computed(() => this.position.value?.scale ?? this.fitting);
  readonly centre = computed(() => this.position.value?.centre ?? centreOf(this.table));
  readonly viewBox = computed(() => {
    const width = this.frame.value.width / this.scale.value;
    const height = this.frame.value.height / this.scale.value;
    const { x, y } = this.centre.value;
    return `${x - width / 2} ${-y - height / 2} ${width} ${height}`;
  });

  /**
   * Whether the frame is wider in proportion than the table, and so has spare room at its sides.
   */
  readonly wide = computed(() => {
    const { width, height } = this.frame.value;
    return width / height > this.tableSize.width / this.tableSize.depth;
  });

  /** The size of labels, as a share of their natural size. It changes in steps. */
  readonly lettering = computed(() =>
    clamp(Math.round((10 * this.scale.value * INCH) / NATURAL_PX_PER_INCH) / 10, 0.9, 1.2),
  );

  constructor(private readonly tableSize: Size) {}

  get table(): Box {
    return wholeTable(this.tableSize);
  }

  /** The ground that fills the frame. */
  get inSight(): Box {
    const { width, height } = this.frame.value;
    const scale = this.scale.value;
    return { centre: this.centre.value, width: width / scale, depth: height / scale, facing: 0 };
  }

  /** The spot under a pixel of the frame. */
  spotAt(pixel: Spot): Spot {
    const { width, height } = this.frame.value;
    return {
      x: this.centre.value.x + (pixel.x - width / 2) / this.scale.value,
      y: this.centre.value.y - (pixel.y - height / 2) / this.scale.value,
    };
  }

  pan(pixels: Spot): void {
    const { x, y } = this.centre.value;
    const scale = this.scale.value;
    this.look({ x: x - pixels.x / scale, y: y + pixels.y / scale }, scale);
  }

  /** Zooms so that `about` stays where it is in the frame. */
  zoom(factor: number, about = this.centre.value): void {
    const scale = clamp(this.scale.value * factor, this.fitting * 0.8, MOST_PX_PER_INCH / INCH);
    const kept = this.scale.value / scale;
    const { x, y } = this.centre.value;
    this.look({ x: about.x + (x - about.x) * kept, y: about.y + (y - about.y) * kept }, scale);
  }

  fit(): void {
    this.position.value = undefined;
  }

  /** Brings a spot into the frame if it is out of it, or within `margin` pixels of its edge. */
  reveal(spot: Spot, margin = MARGIN_PX): void {
    const { width, height } = this.frame.peek();
    const centre = this.centre.peek();
    const scale = this.scale.peek();
    const inside =
      Math.abs(spot.x - centre.x) * scale < width / 2 - margin &&
      Math.abs(spot.y - centre.y) * scale < height / 2 - margin;
    if (!inside && this.position.peek()) this.look(spot, scale);
  }

  /** Shows a spot, and the ground around it, large enough to work on. */
  closeIn(spot: Spot): void {
    const { least, chosen } = WORKING_PX_PER_INCH;
    const zoom = this.scale.peek() * INCH;
    if (zoom < least) this.zoom(chosen / zoom, spot);
    const { width, height } = this.frame.peek();
    this.reveal(spot, Math.min(width, height) / 6);
  }

  private get fitting(): number {
    const { width, height } = this.frame.value;
    const across = Math.max(width - 2 * MARGIN_PX, 1) / this.tableSize.width;
    return Math.min(across, Math.max(height - 2 * MARGIN_PX, 1) / this.tableSize.depth);
  }

  private look({ x, y }: Spot, scale: number): void {
    const centre = { x: clamp(x, 0, this.tableSize.width), y: clamp(y, 0, this.tableSize.depth) };
    this.position.value = { centre, scale };
  }
}
