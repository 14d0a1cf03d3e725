/**
 * Traces a box around the origin. `corners` is one radius, or four that go clockwise from the top left.
 * The canvas's own `roundRect` is missing from Safari 15, and from Chromium before 99.
 */
export function traceRoundedBox(
  pen: CanvasPath,
  width: number,
  height: number,
  corners: number | number[],
): void {
  const radius = (corner: number): number => (typeof corners === "number" ? corners : (corners[corner] ?? 0));
  const [x, y] = [width / 2, height / 2];
  pen.moveTo(-x, 0);
  pen.arcTo(-x, -y, 0, -y, radius(0));
  pen.arcTo(x, -y, x, 0, radius(1));
  pen.arcTo(x, y, 0, y, radius(2));
  pen.arcTo(-x, y, -x, 0, radius(3));
  pen.closePath();
}
