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
        const zoomed = { ...band, y, height, centre };
        const isFirst = band === bands.find(({ player, title }) => title && player === band.player);
        return (
          <g key={band.level} class={`band ${band.player}`}>
            <rect y={top} width={width} height={bottom - top} />
            {band.title &&
              height >= 12 &&
              (gutter === WIDE_GUTTER
                ? wideCaption(zoomed, isFirst)
                : narrowCaption(zoomed, index === bands.length - 1))}
          </g>
        );
      })}
    </Scenery>
  ),
);

/** Only the first band of each player says what its title means. */
function wideCaption(band: Band, isFirst: boolean): JSX.Element {
  const { player, title, aim, y, height, centre } = band;
  const lines = isFirst && height >= 48 ? aim : [];
  const baseline = lines.length > 0 ? Math.max(centre - 9, y + 13) : centre + 4;
  return (
    <>
      <text class="title" x={10} y={baseline}>
        {`${MARK[player]} ${title}`}
      </text>
      {lines.map((words, line) => (
        <text key={words} class="aim" x={10} y={baseline + 13 + 12 * line}>
          {words}
        </text>
      ))}
    </>
  );
}

/**
 * As much as the band's height has room for. The last band may be cut short by the view. Beside
 * turned words, the player's mark would seem to point sideways.
 */
function narrowCaption({ player, title, y, height, centre }: Band, isLast: boolean): JSX.Element {
  if (height < 40) {
    return (
      <text class="title centred" x={10} y={centre + 4}>
        {MARK[player]}
      </text>
    );
  }
  const hasTitle = height >= 66 && !isLast;
  return (
    <text
      class="title centred"
      transform={`translate(14 ${hasTitle ? y + height / 2 : centre}) rotate(-90)`}
    >
      {hasTitle ? title : NAME[player]}
    </text>
  );
}
