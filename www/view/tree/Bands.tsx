import type { JSX } from "preact";
import type { Band } from "../../core/wasm.ts";
import { memo } from "../ui/memo.ts";
import { MARK, NAME } from "../ui/players.ts";
import { Scenery } from "./Scenery.tsx";

const WIDE_GUTTER = 100;
const NARROW_GUTTER = 20;
/** The outermost bands run on to the edges of any view. */
const OVERHANG = 2000;

/** The room at the left for the bands' captions. */
export function gutterFor(width: number): number {
  return width >= 560 ? WIDE_GUTTER : NARROW_GUTTER;
}

interface Props {
  bands: Band[];
  width: number;
  gutter: number;
  /** Stretches the bands, but not their captions. */
  zoom?: number;
  /** Where the outermost bands end, if nothing is to clip them. */
  extent?: [top: number, bottom: number];
}

export const Bands = memo(
  ({ bands, width, gutter, zoom = 1, extent }: Props): JSX.Element => (
    <Scenery>
      {bands.map((band, index) => {
        const [y, height, centre] = [band.y * zoom, band.height * zoom, band.centre * zoom];
        const [first, last] = extent ?? [y - OVERHANG, y + height + OVERHANG];
        const top = index === 0 ? first : y;
        const bottom = index === bands.length - 1 ? last : y + height;
        const isOuter = index === 0 || index === bands.length - 1;
        const zoomed = { ...band, y, height, centre };
        return (
          <g key={band.level} class={`band ${band.player}`}>
            <rect y={top} width={width} height={bottom - top} />
            {height >= 12 &&
              (gutter === WIDE_GUTTER
                ? wideCaption(zoomed, band === bands.find(({ player }) => player === band.player))
                : narrowCaption(zoomed, isOuter))}
          </g>
        );
      })}
    </Scenery>
  ),
);

/** Only the first band of each player says what its title means. */
function wideCaption({ player, title, aim, centre, height }: Band, isFirst: boolean): JSX.Element {
  const lines = isFirst && height >= 48 ? aim : [];
  return (
    <>
      <text class="title" x={10} y={centre + (lines.length > 0 ? -9 : 4)}>
        {`${MARK[player]} ${title}`}
      </text>
      {lines.map((words, line) => (
        <text key={words} class="aim" x={10} y={centre + 4 + 12 * line}>
          {words}
        </text>
      ))}
    </>
  );
}

/** As much as the band's height has room for. An outer band may be cut short by the view. */
function narrowCaption({ player, title, height, centre }: Band, isOuter: boolean): JSX.Element {
  const hasTitle = height >= 66 && !isOuter && title !== NAME[player];
  const hasName = height >= 48;
  return (
    <>
      {!hasTitle && (
        <text class="title centred" x={10} y={centre + (hasName ? -13 : 4)}>
          {MARK[player]}
        </text>
      )}
      {hasName && (
        <text
          class="title centred"
          transform={`translate(14 ${centre + (hasTitle ? -4 : 3)}) rotate(-90)`}
        >
          {hasTitle ? title : NAME[player]}
        </text>
      )}
    </>
  );
}
