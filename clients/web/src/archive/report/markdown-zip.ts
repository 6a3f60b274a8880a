// Few forums take SVG, so the pictures that go with the Markdown are PNG.
import { strToU8, zipSync, type Zippable } from "fflate";

/** Twice the drawing's own size stays sharp on a dense screen. */
const SCALE = 2;

/** Users' text cannot match, because its "!" and brackets are escaped. */
const PICTURE = /^(!\[.*\]\(pictures\/[\w-]+)\.svg\)$/gm;

async function pngOf(drawing: SVGSVGElement): Promise<Uint8Array> {
  const canvas = document.createElement("canvas");
  canvas.width = drawing.viewBox.baseVal.width * SCALE;
  canvas.height = drawing.viewBox.baseVal.height * SCALE;
  // Firefox draws no SVG that lacks a size.
  const sized = drawing.cloneNode(true) as SVGSVGElement;
  sized.setAttribute("width", String(canvas.width));
  sized.setAttribute("height", String(canvas.height));
  const file = new Blob([new XMLSerializer().serializeToString(sized)], { type: "image/svg+xml" });
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    canvas.getContext("2d")?.drawImage(image, 0, 0);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser could not draw the pictures.");
  return new Uint8Array(await png.arrayBuffer());
}

/** `report.md`, and a picture of each figure that is on show. */
export async function markdownZip(markdown: string): Promise<Blob> {
  const files: Zippable = { "report.md": strToU8(markdown.replace(PICTURE, "$1.png)")) };
  for (const figure of document.querySelectorAll("figure")) {
    const drawing = figure.querySelector("svg");
    if (drawing) files[`pictures/${figure.id}.png`] = [await pngOf(drawing), { level: 0 }];
  }
  return new Blob([zipSync(files)], { type: "application/zip" });
}
