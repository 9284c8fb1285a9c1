/** An SVG path through the points. With none it is empty. */
export function polyline(points: [x: number, y: number][]): string {
  return points.map((point, place) => `${place ? "L" : "M"}${point}`).join("");
}
