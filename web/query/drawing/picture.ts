import { download } from "../../projects/files.ts";

/** What a picture needs of the page's styles, since it leaves the page without them. */
const STYLES = [
  ...["fill", "stroke", "stroke-width", "stroke-dasharray", "paint-order", "opacity"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];
/** Twice the screen's size stays sharp in print, and browsers refuse a canvas much wider than this. */
const [SCALE, WIDEST] = [2, 16_000];

/** Downloads a drawing as a PNG. */
export async function saveAsPicture(drawing: SVGSVGElement, title: string): Promise<void> {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>("*");
  drawing.querySelectorAll("*").forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[i]?.style.setProperty(name, style.getPropertyValue(name));
  });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const scale = Math.min(SCALE, WIDEST / image.width);
  const [width, height] = [image.width * scale, image.height * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  download(canvas.toDataURL(), `${title}.png`);
}
