// The picture as a file that stands alone: with a title, a legend, and the styles of the light theme.

const styles = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
const namespace = "http://www.w3.org/2000/svg";
/** The width of the picture in letters of its legend. A Chinese character counts as two. */
const lettersAcross = 64;

function styledCopy(picture: SVGSVGElement): SVGSVGElement {
  const { dataset } = document.documentElement;
  const theme = dataset.theme;
  dataset.theme = "light";
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const originals = picture.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, i) => {
    const computed = getComputedStyle(originals[i]!);
    if (element.tagName !== "g")
      for (const name of styles) element.setAttribute(name, computed.getPropertyValue(name));
  });
  dataset.theme = theme;
  return copy;
}

export function pictureFile(picture: SVGSVGElement, title: string, legend: string[]): string {
  const copy = styledCopy(picture);
  const { x, y, width, height } = picture.viewBox.baseVal;
  const size = (2 * width) / lettersAcross;
  const write = (text: string, top: number, scale: number) => {
    const letters = new TextEncoder().encode(text).length;
    const line = copy.appendChild(document.createElementNS(namespace, "text"));
    line.textContent = text;
    line.setAttribute("x", String(x));
    line.setAttribute("y", String(top));
    line.style.font = `${size * Math.min(scale, lettersAcross / letters)}px sans-serif`;
  };
  write(title, y - size, 1.4);
  legend.forEach((text, i) => write(text, y + height + 1.6 * size * (i + 1), 1));
  const [above, below] = [3.2 * size, 1.6 * size * (legend.length + 1)];
  const box = [x - size, y - above, width + 2 * size, height + above + below];
  copy.setAttribute("viewBox", box.join(" "));
  copy.setAttribute("aria-label", title);
  copy.style.background = "white";
  return new XMLSerializer().serializeToString(copy);
}
